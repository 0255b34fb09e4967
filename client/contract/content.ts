import * as z from 'zod'
import { ACCOUNTS, id, rows } from './common'
import { defineApi, STATED_PATH } from './endpoint'
import { essential, standsAlone } from './marks'
import type { Read } from './read'

export const DEFAULT_LOCALE = 'en-INT'
/** The configuration's `contentTypes` has the content service's own id for each. */
export const CONTENT_TYPES = ['insight', 'video', 'event'] as const
const MAX_SELECTED_TAGS = 200

export const contentLink = z.object({
  sys: z.object({ type: z.literal('Link'), linkType: z.string(), id: z.string() }),
})
export type ContentLink = z.output<typeof contentLink>

/** An entry or an asset. Its fields depend on its content type, and an empty field is left out. */
export const contentItem = z.object({
  sys: essential(
    z.object({
      id: essential(z.string()),
      type: z.string(),
      locale: z.string().optional(),
      contentType: contentLink.optional(),
    }),
  ),
  fields: z.record(z.string(), z.unknown()),
})
export type ContentItem = Read<typeof contentItem>

/** Contentful's reply shape. */
const entryCollection = z.object({
  total: z.int(),
  skip: z.int(),
  limit: z.int(),
  items: rows(contentItem),
  includes: z.object({ Entry: z.array(contentItem).optional(), Asset: z.array(contentItem).optional() }).optional(),
  /** Links whose target is not published. */
  errors: z
    .array(z.object({ sys: z.object({ id: z.string(), type: z.string() }), details: contentLink.shape.sys }))
    .optional(),
})
export type EntryCollection = Read<typeof entryCollection>

const preferenceCategory = z.object({
  categoryName: z.string().nullable(),
  tags: z.array(z.object({ id: essential(id), name: essential(z.string()) })),
})
export type PreferenceCategory = Read<typeof preferenceCategory>

const preferences = z.object({ selectedTags: standsAlone(z.array(id).max(MAX_SELECTED_TAGS)) })
const wholeNumber = z.coerce.number<number>().int().min(0)

export const contentApi = defineApi('accounts', {
  listContentEntries: {
    summary: 'Insights, videos and events, by id or by content type',
    method: 'GET',
    path: `${ACCOUNTS}/content/entries`,
    access: { kind: 'signed-in' },
    reads: true,
    provenance: { path: 'assumed', shape: 'stated' },
    query: z.object({
      'sys.id': id.optional(),
      content_type: id.optional(),
      locale: z.string().max(35).default(DEFAULT_LOCALE),
      include: wholeNumber.max(10).default(1),
      limit: wholeNumber.max(1000).default(100),
      skip: wholeNumber.max(1_000_000).default(0),
    }),
    reply: entryCollection,
  },
  listPreferenceCategories: {
    summary: 'The tags that a user can follow, by category',
    method: 'GET',
    path: `${ACCOUNTS}/preference-categories`,
    access: { kind: 'signed-in' },
    reads: true,
    provenance: STATED_PATH,
    reply: z.array(preferenceCategory),
  },
  getPreferences: {
    summary: 'The tags that the caller follows',
    method: 'GET',
    path: `${ACCOUNTS}/user-preferences`,
    access: { kind: 'signed-in' },
    reads: true,
    provenance: STATED_PATH,
    reply: preferences,
  },
  updatePreferences: {
    summary: 'Replace the tags that the caller follows',
    method: 'PATCH',
    path: `${ACCOUNTS}/user-preferences`,
    access: { kind: 'signed-in' },
    reads: false,
    stales: ['getPreferences'],
    provenance: STATED_PATH,
    body: preferences,
    reply: preferences,
  },
})
