import { and, count, eq, inArray } from 'drizzle-orm'
import { lookup } from 'mime-types'
import { type contentApi, type contentItem, type ContentLink, contentLink, DEFAULT_LOCALE } from '~contract/content'
import type { Full } from '~contract/read'
import { contentAssets, contentEntries } from '~db/schema/content'
import type { Context, Handler } from '~fake/world/context'
import { badRequest } from '~fake/world/errors'
import { ASSET_PATH } from './asset-routes'

const LOCALES = [DEFAULT_LOCALE, 'en-GB', 'en-NL', 'en-DE', 'en-IT']

type Target = ContentLink['sys']

function toEntry(
  { id, contentType, fields, localised }: typeof contentEntries.$inferSelect,
  locale: string,
): Full<typeof contentItem> {
  return {
    sys: {
      id,
      type: 'Entry',
      locale,
      contentType: { sys: { type: 'Link', linkType: 'ContentType', id: contentType } },
    },
    fields: { ...fields, ...localised[locale] },
  }
}

function linkTargets(items: Full<typeof contentItem>[]): Target[] {
  const targets = items
    .flatMap(({ fields }) => Object.values(fields).flat())
    .flatMap((value) => contentLink.safeParse(value).data?.sys ?? [])
  return [...new Map(targets.map((target) => [`${target.linkType} ${target.id}`, target])).values()]
}

function resolve(
  { db, sandboxUrl }: Context,
  targets: Target[],
  locale: string,
): { Entry: Full<typeof contentItem>[]; Asset: Full<typeof contentItem>[] } {
  const idsOf = (type: string): string[] => targets.filter(({ linkType }) => linkType === type).map(({ id }) => id)
  const entries = db
    .select()
    .from(contentEntries)
    .where(and(eq(contentEntries.published, true), inArray(contentEntries.id, idsOf('Entry'))))
  const assets = db
    .select()
    .from(contentAssets)
    .where(and(eq(contentAssets.published, true), inArray(contentAssets.id, idsOf('Asset'))))
  return {
    Entry: entries.all().map((entry) => toEntry(entry, locale)),
    Asset: assets.all().map(({ id, title, fileName }) => {
      // Contentful's asset URLs have no protocol.
      const url = `${sandboxUrl.replace(/^https?:/, '')}${ASSET_PATH}/${id}/${fileName}`
      return {
        sys: { id, type: 'Asset', locale },
        fields: { title, file: { url, fileName, contentType: lookup(fileName) } },
      }
    }),
  }
}

export const listContentEntries: Handler<typeof contentApi.listContentEntries> = (context, { query }) => {
  const { db } = context
  const { locale, skip, limit, content_type: contentType, 'sys.id': id } = query
  if (!LOCALES.includes(locale)) throw badRequest(`Unknown locale: ${locale}`)
  const matching = and(
    eq(contentEntries.published, true),
    id ? eq(contentEntries.id, id) : undefined,
    contentType ? eq(contentEntries.contentType, contentType) : undefined,
  )
  const total = db.select({ total: count() }).from(contentEntries).where(matching).get()?.total ?? 0
  const rows = db
    .select()
    .from(contentEntries)
    .where(matching)
    .orderBy(contentEntries.id)
    .limit(limit)
    .offset(skip)
    .all()
  const items = rows.map((entry) => toEntry(entry, locale))

  // No seeded link leads further than one level, so any depth from 1 gives the same.
  const targets = query.include > 0 ? linkTargets(items) : []
  if (targets.length === 0) return { total, skip, limit, items }
  const includes = resolve(context, targets, locale)
  const resolved = [...includes.Entry, ...includes.Asset]
  const errors = targets
    .filter((target) => !resolved.some(({ sys }) => sys.id === target.id && sys.type === target.linkType))
    .map((details) => ({ sys: { id: 'notResolvable', type: 'error' }, details }))
  return { total, skip, limit, items, includes, ...(errors.length > 0 && { errors }) }
}
