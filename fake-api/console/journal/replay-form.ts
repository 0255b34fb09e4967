import { createPatch } from 'rfc6902'
import * as z from 'zod'
import { isObject } from '~contract/marks'
import { isLeftOut, type JournalEntry, type NewFault } from '~workbench/protocol/schemas'
import { jsonText, readEffect } from '../faults/effect-form'
import { indented } from './indented'

const fields = z.object({
  status: z.string(),
  headers: z.string(),
  body: z.string(),
  asPatch: z.boolean(),
  onlyThisRequest: z.boolean(),
})
export type ReplayValues = z.input<typeof fields>

/** The others are the fake's own, or describe a transfer that is over. */
const WORTH_KEEPING = /^(content-type|content-disposition|retry-after|location|x-.*)$/

export function replayValues({ status, reply }: JournalEntry): ReplayValues {
  const headers = Object.entries(reply.headers).filter(([name]) => WORTH_KEEPING.test(name))
  return {
    status: String(status || 200),
    headers: headers.map((header) => header.join(': ')).join('\n'),
    body: isLeftOut(reply.body) ? '' : indented(reply.body ?? ''),
    asPatch: false,
    onlyThisRequest: true,
  }
}

const jsonIn = (text: string | undefined): unknown => jsonText.safeParse(text ?? '').data

/** A patch is made against the real reply, so the journal must have that. */
export function canPatch({ status, fault, reply }: JournalEntry): boolean {
  return status < 300 && !fault && jsonIn(reply.body) !== undefined
}

/** What the journal redacted is not known, so it cannot be asked for. */
function knownFields(values: unknown): Record<string, string> | undefined {
  const known = Object.entries(z.record(z.string(), z.unknown()).catch({}).parse(values)).filter(
    ([, value]) => !JSON.stringify(value).includes('REDACTED'),
  )
  return known.length > 0 ? (Object.fromEntries(known) as Record<string, string>) : undefined
}

function matchOf({ endpoint, path, url, request }: JournalEntry, onlyThisRequest: boolean): NewFault['match'] {
  if (!onlyThisRequest) return endpoint ? { endpoint } : { path }
  const query = Object.fromEntries(new URL(url).searchParams)
  const body = jsonIn(request.body)
  const isAllKnown = !`${url}${request.body}`.includes('REDACTED') && (!request.body || isObject(body))
  return { endpoint, path, query: knownFields(query), body: knownFields(body), exact: isAllKnown || undefined }
}

export function replayForm(call: JournalEntry): z.ZodType<NewFault, ReplayValues> {
  return fields.transform(({ asPatch, onlyThisRequest, ...reply }, context): NewFault => {
    const match = matchOf(call, onlyThisRequest)
    if (!asPatch) return { match, effect: readEffect('reply', reply, context, []) }
    const edited = jsonIn(reply.body)
    const operations = edited === undefined ? [] : createPatch(jsonIn(call.reply.body), edited)
    if (operations.length === 0) {
      const message = edited === undefined ? 'A patch needs JSON' : 'Change something first'
      context.addIssue({ code: 'custom', path: ['body'], message })
    }
    return { match, effect: { kind: 'patch', operations } }
  })
}
