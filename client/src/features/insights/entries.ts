import * as z from 'zod'
import { contentLink, type ContentItem, type EntryCollection } from '../../../contract/content'

const webUrl = z.url({ protocol: /^https?$/ })
/** An asset's URL has no protocol. */
const asset = z
  .object({ file: z.object({ url: z.string() }) })
  .transform(({ file }) => new URL(file.url, location.href).href)
const text = z.string().optional().catch(undefined)

/** Editors leave fields empty and unpublish what entries link to, so all but the title may be missing. */
const piece = z.object({
  id: z.string(),
  title: z.string(),
  label: text,
  summary: text,
  audience: text,
  tags: z.array(z.string()).catch([]),
  image: asset.optional().catch(undefined),
  publishedOn: z.iso.date().optional().catch(undefined),
  body: text,
  author: z.object({ name: z.string() }).optional().catch(undefined),
  video: asset.optional().catch(undefined),
  embedUrl: webUrl.optional().catch(undefined),
  transcript: text,
  startsAt: z.iso.datetime({ offset: true, local: true }).optional().catch(undefined),
  location: text,
})

/** An insight, a video or an event. */
export type Piece = z.output<typeof piece>

/** Entries with their links replaced by the targets' fields. A link without a target counts as an empty field. */
export function toPieces({ items, includes }: EntryCollection): Piece[] {
  const known: ContentItem[] = [...items, ...(includes?.Entry ?? []), ...(includes?.Asset ?? [])]
  const follow = (value: unknown): unknown => {
    const link = contentLink.safeParse(value).data?.sys
    return link ? known.find(({ sys }) => sys.id === link.id && sys.type === link.linkType)?.fields : value
  }
  return items.flatMap(({ sys, fields }) => {
    const resolved = Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, follow(value)]))
    return piece.safeParse({ ...resolved, id: sys.id }).data ?? []
  })
}
