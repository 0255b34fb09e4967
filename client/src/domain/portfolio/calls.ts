import type { Counterparty } from '~contract/portfolio/collateral'
import { isWhole } from '~shared/reading/left-out'
import { isPositive } from '~portal/lib/arithmetic'

/** The counterparties that call for collateral. Without a `count`, none is known to, but some may. */
export function marginCallsOf(counterparties: Counterparty[]): { calls: Counterparty[]; count: number | null } {
  const calls = counterparties.filter(({ call }) => isPositive(call))
  const isKnown = isWhole(counterparties) && counterparties.every(({ call }) => call !== null)
  return { calls, count: isKnown || calls.length > 0 ? calls.length : null }
}
