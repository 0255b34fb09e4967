import * as z from 'zod'

export const DEFAULT_BYTES_PER_SECOND = 50_000
/** As much as API Gateway passes. */
export const MAX_REPLY_BYTES = 10 * 1024 ** 2
/** Of all rules of a sandbox together, as JSON. */
export const MAX_RULE_BYTES = 64 * 1024 ** 2
const MAX_DEPTH = 100

/** Whatever walks a value by recursion relies on this. */
export function isShallow(value: unknown, depth = MAX_DEPTH): boolean {
  if (typeof value !== 'object' || value === null) return true
  return depth > 0 && Object.values(value).every((item) => isShallow(item, depth - 1))
}

export const anyJson = z.unknown().refine((value) => isShallow(value), {
  error: `Expected at most ${MAX_DEPTH} levels of nesting`,
  abort: true,
})

/** By itself, `z.json()` would follow any nesting until the stack is full. */
export const shallowJson = anyJson.pipe(z.json())

const errorStatus = z.int().min(400).max(599)
const errorWording = {
  message: z.string().max(2000).optional(),
  /** The user pool's exception, or storage's error code. */
  code: z
    .string()
    .regex(/^\w{1,100}$/, 'Expected a name such as LimitExceededException')
    .optional(),
}

const headers = z
  .record(
    z.string(),
    z.union(
      [z.string().regex(/^[\t\x20-\x7e\xa0-\xff]{0,8000}$/, 'Expected one line of Latin text'), z.number()],
      'Expected a text or a number. Join several values with commas',
    ),
  )
  .superRefine((given, context) => {
    const names = Object.keys(given)
    if (names.length > 100) context.addIssue('Expected at most 100 headers')
    for (const name of names.filter((other) => !/^[\w!#$%&'*+.^`|~-]{1,200}$/.test(other)))
      context.addIssue(`'${name.slice(0, 200)}' is not the name of a header`)
  })

/** A string is the body itself. Any other value is sent as JSON. */
export function bodyText(body: unknown): string {
  return typeof body === 'string' ? body : (JSON.stringify(body) ?? '')
}

const replyFields = z.strictObject({
  kind: z.literal('reply'),
  status: z.int().min(200).max(599).optional(),
  headers: headers.optional(),
  body: anyJson.optional(),
  /** For a body that is not text. */
  encoding: z.literal('base64').optional(),
})

const reply = replyFields.superRefine(({ body, encoding }, context) => {
  const refuse = (message: string): void => context.addIssue({ code: 'custom', path: ['body'], message })
  const text = bodyText(body)
  if (encoding && /[^\w+/=\s-]/.test(text)) return refuse('Expected base64')
  const bytes = encoding ? text.replace(/[=\s]/g, '').length * 0.75 : new Blob([text]).size
  if (Math.floor(bytes) > MAX_REPLY_BYTES) refuse(`A reply is at most ${MAX_REPLY_BYTES / 1024 ** 2} MB`)
})

const pointer = z
  .string()
  .max(2000)
  .regex(/^(\/|$)/, 'Expected a JSON Pointer such as /funds/0/nav')
const operation = z.discriminatedUnion('op', [
  z.strictObject({
    op: z.enum(['add', 'replace', 'test']),
    path: pointer,
    value: anyJson.refine((value) => value !== undefined, 'Required'),
  }),
  z.strictObject({ op: z.literal('remove'), path: pointer }),
  z.strictObject({ op: z.enum(['move', 'copy']), from: pointer, path: pointer }),
])

/** Before the handler has run, or after it. */
export const stage = z.enum(['request', 'reply'])

export const effect = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('status'), status: errorStatus, ...errorWording, cors: z.boolean().optional() }),
  z.strictObject({ kind: z.literal('delay'), ms: z.int().min(0).max(600_000), at: stage.optional() }),
  z.strictObject({ kind: z.literal('hold'), at: stage.optional() }),
  z.strictObject({ kind: z.literal('hang') }),
  z.strictObject({ kind: z.literal('drop'), afterBytes: z.int().min(0).optional() }),
  z.strictObject({ kind: z.literal('malformed'), body: z.string().max(10_000).optional() }),
  z.strictObject({ kind: z.literal('throttle'), bytesPerSecond: z.int().min(10).max(1e9).optional() }),
  z.strictObject({ kind: z.literal('fail-after-commit'), status: errorStatus.optional(), ...errorWording }),
  reply,
  z.strictObject({ kind: z.literal('patch'), operations: z.array(operation).min(1).max(1000) }),
])
export type Effect = z.output<typeof effect>
export type EffectKind = Effect['kind']
export type EffectOf<Kind extends EffectKind> = Extract<Effect, { kind: Kind }>
