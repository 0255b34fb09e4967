import { DEFAULT_BYTES_PER_SECOND, type Effect, type EffectKind, type EffectOf } from './faults'

/** How the console asks for one field of an effect. */
export type FormField = { label: string; hint?: string; initial?: string } & (
  | { input: 'number'; min: number; max: number }
  /** A checkbox that sets the field to `value`. */
  | { input: 'tick'; value: unknown }
  /** `text` is one line; `body` is kept as typed. */
  | { input: 'text' | 'body' | 'json' | 'headers' }
)

interface KindEntry<Kind extends EffectKind> {
  label: string
  detail: string
  describe: (effect: EffectOf<Kind>) => string
  /** Null for a field that the form does not offer. */
  form: Record<Exclude<keyof EffectOf<Kind>, 'kind'>, FormField | null>
}

const figure = (amount: number): string => amount.toLocaleString('en-GB')
const describeError = ({ status = 500, code }: { status?: number; code?: string }): string =>
  `status ${status}${code ? ` ${code}` : ''}`

const ERROR_FORM = {
  status: { input: 'number', min: 400, max: 599, label: 'Status', hint: '400 to 599', initial: '500' },
  code: { input: 'text', label: 'Error code', hint: 'For the user pool and storage' },
  message: { input: 'text', label: 'Message', hint: "Empty for the service's own" },
} as const

/**
 * Each kind's wording and form. The compiler asks for every kind of the schema and every field of it here, and for the
 * kind's behaviour in `behaviours.ts`, which is apart only because the console's page loads this file.
 */
export const KINDS: { [Kind in EffectKind]: KindEntry<Kind> } = {
  status: {
    label: 'Error status',
    detail: "with that service's own error body",
    describe: (effect) => `${describeError(effect)}${effect.cors === false ? ' without CORS headers' : ''}`,
    form: {
      ...ERROR_FORM,
      cors: { input: 'tick', value: false, label: 'Leave out the CORS header, as a gateway may' },
    },
  },
  reply: {
    label: 'Exact reply',
    detail: 'any status, headers and body',
    describe: ({ status = 200 }) => `exact reply with status ${status}`,
    form: {
      status: { input: 'number', min: 200, max: 599, label: 'Status', hint: '200 to 599', initial: '200' },
      headers: { input: 'headers', label: 'Headers', hint: "One 'Name: value' a line. The type is JSON by default." },
      body: { input: 'body', label: 'Reply body', hint: 'Sent as it is, up to 10 MB' },
      encoding: null,
    },
  },
  patch: {
    label: 'Patched reply',
    detail: 'the real one, with some values changed',
    describe: ({ operations: [first, ...others] }) =>
      `patch of ${first?.path || 'the reply'}${others.length > 0 ? ` and ${others.length} more` : ''}`,
    form: {
      operations: {
        input: 'json',
        label: 'Operations',
        hint: 'A JSON Patch, such as [{"op": "replace", "path": "/funds/0/nav", "value": null}]',
      },
    },
  },
  delay: {
    label: 'Delay',
    detail: 'then the usual reply',
    describe: ({ ms, at }) => `delay of ${figure(ms)} ms${at === 'reply' ? ' after the handler' : ''}`,
    form: {
      ms: { input: 'number', min: 0, max: 600_000, label: 'Milliseconds', initial: '3000' },
      at: { input: 'tick', value: 'reply', label: 'Run the handler first, so that only its reply is late' },
    },
  },
  hold: {
    label: 'Hold',
    detail: 'until you release or cut it',
    describe: ({ at = 'reply' }) => `${at} held`,
    form: {
      at: { input: 'tick', value: 'request', label: 'Hold the request, so that its handler runs only on release' },
    },
  },
  hang: { label: 'Hang', detail: 'no reply, ever', describe: () => 'no answer', form: {} },
  drop: {
    label: 'Dropped connection',
    detail: 'no reply; an upload is cut halfway',
    describe: () => 'dropped connection',
    form: {
      afterBytes: { input: 'number', min: 0, max: 1e12, label: 'Cut an upload after', hint: 'Bytes; empty for half' },
    },
  },
  malformed: {
    label: 'Malformed reply',
    detail: 'cut short',
    describe: () => 'malformed reply',
    form: { body: { input: 'body', label: 'Reply body', hint: 'Empty for the first half of the real one' } },
  },
  throttle: {
    label: 'Slow transfer',
    detail: 'up and down',
    describe: ({ bytesPerSecond = DEFAULT_BYTES_PER_SECOND }) =>
      `throttled to ${figure(bytesPerSecond)} bytes a second`,
    form: {
      bytesPerSecond: {
        input: 'number',
        min: 10,
        max: 1e9,
        label: 'Bytes a second',
        initial: String(DEFAULT_BYTES_PER_SECOND),
      },
    },
  },
  'fail-after-commit': {
    label: 'Failure after the write',
    detail: 'the change is kept',
    describe: (effect) => `${describeError(effect)} after the write`,
    form: ERROR_FORM,
  },
}

export function describeEffect(effect: Effect): string {
  return (KINDS[effect.kind].describe as (effect: Effect) => string)(effect)
}
