import type { PeriodQuery } from '~contract/portfolio/common'
import type { changes as changesSchema, statement } from '~contract/portfolio/statement'
import type { Full } from '~contract/read'
import { basisOf, closedMonths, type OpenLedger, selectedRange, within } from './ledger'

function join(earlier: Full<typeof changesSchema>, later: Full<typeof changesSchema>): Full<typeof changesSchema> {
  return {
    opening: earlier.opening,
    inflows: earlier.inflows + later.inflows,
    outflows: earlier.outflows + later.outflows,
    income: earlier.income + later.income,
    realised: earlier.realised + later.realised,
    unrealised: earlier.unrealised + later.unrealised,
    currencyResult: earlier.currencyResult + later.currencyResult,
    fees: earlier.fees + later.fees,
    closing: later.closing,
  }
}

export function statementOf(ledger: OpenLedger, query: PeriodQuery): Full<typeof statement> {
  const range = selectedRange(ledger, query)
  const months = within(closedMonths(ledger, range.to), range).map((close) => ({
    ...close,
    fees: close.managementFee + close.tradingCosts,
  }))
  const changes: Full<typeof changesSchema>[] = months
  return { ...basisOf(ledger, range.to), ...range, total: changes.reduce(join), months }
}
