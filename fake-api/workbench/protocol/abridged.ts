import type { Effect } from './faults'

/** Enough to describe it, without the data that it sends. */
export function abridged(effect: Effect): Effect {
  if (effect.kind === 'reply') return { kind: 'reply', status: effect.status }
  if (effect.kind !== 'patch') return effect
  const operations = effect.operations.map((step) => ('value' in step ? { ...step, value: '…' } : step))
  return { kind: 'patch', operations }
}
