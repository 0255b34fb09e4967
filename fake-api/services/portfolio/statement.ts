import type { PeriodQuery } from '../../../client/contract/portfolio/common'
import type { Changes, Statement } from '../../../client/contract/portfolio/statement'
import { basisOf, closedMonths, type OpenLedger, selectedRange, within } from './ledger'

function join(earlier: Changes, later: Changes): Changes {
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

export function statementOf(ledger: OpenLedger, query: PeriodQuery): Statement {
  const range = selectedRange(ledger, query)
  const months = within(closedMonths(ledger), range).map((close) => ({
    ...close,
    fees: close.managementFee + close.tradingCosts,
  }))
  const changes: Changes[] = months
  return { ...basisOf(ledger, range.to), ...range, total: changes.reduce(join), months }
}
