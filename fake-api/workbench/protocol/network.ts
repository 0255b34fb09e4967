import * as z from 'zod'

const milliseconds = z.int().min(0).max(600_000)
const RANGE = 'Expected [least, most] in milliseconds, such as [100, 400]'

/** Stands in the journal, in place of a rule's id, for a call that the network failed. */
export const NETWORK_FAULT_ID = 'network'
/** Of so many different calls the network knows how often they were made. An older one starts again. */
export const MAX_COUNTED_CALLS = 10_000

export const callCounts = z
  .record(z.string().max(64), z.int().min(0))
  .refine((counts) => Object.keys(counts).length <= MAX_COUNTED_CALLS, 'Too many calls')

export const network = z.strictObject({
  latencyMs: z
    .tuple([milliseconds, milliseconds], RANGE)
    .refine(([least, most]) => least <= most, RANGE)
    .optional(),
  bytesPerSecond: z.int().min(10).max(1e9).optional(),
  failureRate: z.number('Expected a share from 0 to 1, such as 0.15 for 15%').min(0).max(1).optional(),
  seed: z.int().optional(),
})
export type Network = z.output<typeof network>

export function describeNetwork({ latencyMs, bytesPerSecond, failureRate }: Network): string | undefined {
  const parts = [
    latencyMs && `${latencyMs.join(' to ')} ms`,
    bytesPerSecond && `${bytesPerSecond.toLocaleString('en-GB')} bytes a second`,
    failureRate && `${failureRate.toLocaleString('en-GB', { style: 'percent', maximumFractionDigits: 1 })} fail`,
  ].filter(Boolean)
  return parts.length > 0 ? `Network: ${parts.join(', ')}` : undefined
}
