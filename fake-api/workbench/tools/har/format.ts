import * as z from 'zod'
import { isShallow } from '~workbench/protocol/faults'

const text = z.string().optional().catch(undefined)
/** Some tools write numbers as text. */
const number = z.coerce.number().optional().catch(undefined)
const pairs = z.array(z.object({ name: z.string(), value: z.coerce.string() })).catch([])

/** What is used of an entry. Browsers leave out much that the format requires. */
export const harEntry = z.object({
  startedDateTime: text,
  /** In milliseconds. */
  time: number,
  _resourceType: text,
  /** The workbench's own, since its journal has a call that hangs from the moment that it arrives. */
  _wasLeftWaiting: z.boolean().catch(false),
  request: z.object({
    method: z.string().toUpperCase(),
    url: z.string().refine((url) => URL.canParse(url)),
    headers: pairs,
    bodySize: number,
    postData: z.object({ text }).optional().catch(undefined),
  }),
  response: z
    .object({
      status: z.coerce.number(),
      headers: pairs,
      content: z.object({ text, encoding: text, mimeType: text, size: number, _file: text }).catch({}),
      /** Why it failed, from Chrome, which writes null if it did not, and from Playwright. */
      _error: text.nullable(),
      _failureText: text,
    })
    .prefault({ status: -1, headers: [], content: {} }),
})
export type HarEntry = z.output<typeof harEntry>

export function headerOf(headers: HarEntry['request']['headers'], wanted: string): string | undefined {
  return headers.find(({ name }) => name.toLowerCase() === wanted)?.value
}

export function parseJson(body: string | undefined): unknown {
  try {
    const value: unknown = JSON.parse(body ?? '')
    return isShallow(value, 90) ? value : undefined
  } catch {
    return undefined
  }
}
