import * as z from 'zod'
import type { Option } from '../../../client/src/ui/inputs/Options'
import { type Effect, type NewFault, pathSuffix } from '../../workbench/control/schemas'
import { wholeNumber } from './whole-number'

export const EFFECTS: Option<Effect['kind']>[] = [
  { value: 'status', label: 'Error status', detail: "with that service's own error body" },
  { value: 'delay', label: 'Delay', detail: 'then the usual reply' },
  { value: 'hang', label: 'Hang', detail: 'no reply, ever' },
  { value: 'drop', label: 'Dropped connection', detail: 'no reply; an upload is cut halfway' },
  { value: 'malformed', label: 'Malformed reply', detail: 'cut short' },
  { value: 'throttle', label: 'Slow transfer', detail: 'up and down' },
  { value: 'fail-after-commit', label: 'Failure after the write', detail: 'the change is kept' },
]

export const faultForm = z.object({
  endpoint: z.string(),
  path: pathSuffix,
  email: z
    .string()
    .trim()
    .pipe(z.email('Enter an e-mail address').or(z.literal(''))),
  kind: z.enum(EFFECTS.map(({ value }) => value)),
  status: wholeNumber(400, 599),
  message: z.string().trim().max(2000),
  code: z
    .string()
    .trim()
    .regex(/^\w{0,100}$/, 'Enter a name such as LimitExceededException'),
  withoutCors: z.boolean(),
  body: z.string().max(10_000),
  ms: wholeNumber(0, 600_000),
  bytesPerSecond: wholeNumber(10, 1e9),
  skip: wholeNumber(0, 1e6),
  times: wholeNumber(1, 1e6),
})
type Values = z.output<typeof faultForm>

export const EFFECT_DEFAULTS = { status: '500', message: '', code: '', body: '', ms: '3000', bytesPerSecond: '50000' }

function effectOf({ kind, status = 500, message, code, withoutCors, body, ms = 3000, bytesPerSecond }: Values): Effect {
  const error = { status, message: message || undefined, code: code || undefined }
  if (kind === 'status') return { kind, ...error, cors: withoutCors ? false : undefined }
  if (kind === 'fail-after-commit') return { kind, ...error }
  if (kind === 'malformed') return { kind, body: body || undefined }
  if (kind === 'delay') return { kind, ms }
  return kind === 'throttle' ? { kind, bytesPerSecond } : { kind }
}

export function faultOf(values: Values): NewFault {
  const { endpoint, path, email, skip, times } = values
  return {
    match: { endpoint: endpoint || undefined, path: path || undefined, email: email || undefined },
    effect: effectOf(values),
    skip,
    times,
  }
}
