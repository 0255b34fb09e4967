import { eq } from 'drizzle-orm'
import type { ContentLink } from '~contract/content'
import { addDays } from '~db/domain/dates'
import { insertAll } from '~db/queries'
import { contentAssets, contentEntries, preferenceTags } from '~db/schema/content'
import { accountWidgets } from '~db/schema/people'
import type { SeedContext } from '../context'
import { AUTHORS, EVENTS, INSIGHTS, VIDEOS } from './library'
import { TAGS } from './tags'

const DAYS_BETWEEN_PIECES = 9

const link = (linkType: 'Entry' | 'Asset', id: string): ContentLink => ({ sys: { type: 'Link', linkType, id } })

export function seedContent({ db, today }: SeedContext): void {
  const publishedOn = (index: number): string => addDays(today, -2 - index * DAYS_BETWEEN_PIECES)
  const hosted = VIDEOS.filter(({ embedUrl }) => !embedUrl)

  insertAll(
    db,
    preferenceTags,
    Object.entries(TAGS).map(([id, [categoryName, name]]) => ({ id, categoryName, name })),
  )
  insertAll(db, contentAssets, [
    ...[...INSIGHTS, ...VIDEOS].map(({ id, title }) => ({ id: `${id}-image`, title, fileName: `${id}.svg` })),
    ...hosted.map(({ id, title }) => ({ id: `${id}-file`, title, fileName: `${id}.webm` })),
  ])
  insertAll(db, contentEntries, [
    ...AUTHORS.map(({ id, name, published }) => ({ id, contentType: 'author', published, fields: { name } })),
    ...INSIGHTS.map(({ id, paragraphs, author, localised, ...fields }, index) => ({
      id,
      contentType: 'insight',
      localised,
      fields: {
        ...fields,
        body: paragraphs.join('\n\n'),
        publishedOn: publishedOn(index),
        author: link('Entry', author),
        image: link('Asset', `${id}-image`),
      },
    })),
    ...VIDEOS.map(({ id, transcript, ...fields }, index) => ({
      id,
      contentType: 'video',
      fields: {
        ...fields,
        ...(!fields.embedUrl && { transcript, video: link('Asset', `${id}-file`) }),
        publishedOn: publishedOn(index),
        image: link('Asset', `${id}-image`),
      },
    })),
    ...EVENTS.map(({ id, inDays, ...fields }) => ({
      id,
      contentType: 'event',
      fields: { ...fields, startsAt: `${addDays(today, inDays)}T09:00:00.000Z` },
    })),
  ])
  db.update(accountWidgets)
    .set({ widgetProperty: 'video-rebalancing' })
    .where(eq(accountWidgets.widgetCode, 'VIDEO_CARD'))
    .run()
}
