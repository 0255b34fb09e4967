import * as z from 'zod'
import { webUrl } from '~contract/common'
import { contentApi, type ContentItem, contentLink, type EntryCollection } from '~contract/content'
import { isObject } from '~contract/marks'
import { readMoment } from '~shared/reading/dates'
import { leftOut, withLeftOut } from '~shared/reading/left-out'
import { reportDepartures } from '~portal/api/trouble'
import { present } from '~portal/lib/arithmetic'
import { plainText } from './rich-text'

/** An asset's URL has no protocol. */
const asset = z
  .object({ file: z.object({ url: z.string() }) })
  .transform(({ file }) => file.url.replace(/^\/\//, `${location.protocol}//`))
  .pipe(z.url())
const text = z
  .preprocess((value) => (isObject(value) ? plainText(value) : value), z.string().optional())
  .catch(undefined)
const day = z
  .unknown()
  .transform((value) => readMoment(value)?.day)
  .optional()
/** Contentful's editor writes no seconds, and may write no offset. Such a time is the reader's own. */
const time = z
  .unknown()
  .transform((value) => {
    const moment = readMoment(value)
    return moment?.hasOffset ? moment.instant : moment?.instant.replace('Z', '')
  })
  .optional()

/** Editors leave fields empty and unpublish what entries link to, so all but the title may be missing. */
const piece = z.object({
  id: z.string(),
  title: z.string(),
  label: text,
  summary: text,
  audience: text,
  tags: z.array(z.string()).catch([]),
  image: asset.optional().catch(undefined),
  publishedOn: day,
  body: text,
  author: z.object({ name: z.string() }).optional().catch(undefined),
  video: asset.optional().catch(undefined),
  embedUrl: webUrl.optional().catch(undefined),
  transcript: text,
  startsAt: time,
  location: text,
})

/** An insight, a video or an event. */
export type Piece = z.output<typeof piece>

/** Entries with their links replaced by the targets' fields. A link without a target counts as an empty field. */
export function toPieces({ items, includes }: EntryCollection): Piece[] {
  const known: ContentItem[] = [...items, ...(includes?.Entry ?? []), ...(includes?.Asset ?? [])]
  const follow = (value: unknown): unknown => {
    const link = contentLink.safeParse(value).data?.sys
    return link
      ? known.find(({ sys }) => sys.id === link.id && (sys.type ?? link.linkType) === link.linkType)?.fields
      : value
  }
  const unreadable: string[] = []
  const pieces = items.flatMap(({ sys, fields }) => {
    const resolved = Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, follow(value)]))
    const read: Record<string, unknown> = piece.safeParse({ ...resolved, id: sys.id }).data ?? {}
    const lost = Object.keys(piece.shape).filter((name) => present(resolved[name]) && read[name] === undefined)
    unreadable.push(...(read.title === undefined ? ['title'] : lost))
    return read.title === undefined ? [] : [read as Piece]
  })
  reportDepartures(
    contentApi.listContentEntries.name,
    [...new Set(unreadable)].map((name) => ({ path: `items[].fields.${name}`, kind: 'unreadable', count: 1 })),
  )
  return withLeftOut(pieces, leftOut(items) + items.length - pieces.length)
}
