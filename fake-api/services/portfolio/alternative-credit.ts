import { and, eq, inArray, lte, sql } from 'drizzle-orm'
import type { alternativeCredit, investment } from '~contract/portfolio/alternative-credit'
import type { Full } from '~contract/read'
import { lastDayOfMonth } from '~db/domain/dates'
import { ledgerEntries } from '~db/schema/portfolio'
import { sumOf } from '~db/domain/valuation'
import { basisOf, type OpenLedger } from './ledger'
import { instrumentOf, isOfType, sumWhere, valueAccount } from './positions'

const NOT_RATED = 'Not rated'
const RATINGS = ['AAA', 'AA', 'A', 'BBB', 'BB', 'B', NOT_RATED]

type Amounts = Pick<Full<typeof investment>, 'commitment' | 'paidIn' | 'distributions' | 'value'>

function withMultiples(amounts: Amounts): Omit<Full<typeof investment>, 'yield'> {
  const { commitment, paidIn, distributions, value } = amounts
  return {
    ...amounts,
    undrawn: commitment - paidIn,
    dpi: distributions / paidIn,
    rvpi: value / paidIn,
    tvpi: (distributions + value) / paidIn,
  }
}

export function alternativeCreditOf(ledger: OpenLedger, month: string): Full<typeof alternativeCredit> | null {
  const commitments = new Map<number | null, number>(
    ledger.commitments.map(({ instrumentId, amount }) => [instrumentId, amount]),
  )
  if (commitments.size === 0) return null
  const { accountId, instrumentId, tradeDate, amount } = ledgerEntries
  const valuation = valueAccount(ledger, month)
  // Only the latest yields are kept.
  const isLatest = month === ledger.lastMonth
  const funds = ledger.db
    .select({
      instrumentId,
      paidIn: sumWhere(sql`-${amount}`, isOfType('CAPITAL_CALL')),
      distributions: sumWhere(amount, isOfType('DISTRIBUTION', 'REPAYMENT')),
    })
    .from(ledgerEntries)
    .where(
      and(
        eq(accountId, ledger.accountId),
        lte(tradeDate, lastDayOfMonth(month)),
        inArray(
          instrumentId,
          ledger.commitments.map((row) => row.instrumentId),
        ),
      ),
    )
    .groupBy(instrumentId)
    .all()
    .map((flows) => {
      const { isin, name, value, rating, yield: fundYield } = instrumentOf(valuation, flows.instrumentId)
      const figures = withMultiples({ ...flows, value, commitment: commitments.get(flows.instrumentId) ?? 0 })
      return { ...figures, isin, name, rating: rating ?? NOT_RATED, yield: isLatest ? (fundYield ?? 0) : null }
    })
  if (funds.length === 0) return null
  const sum = (figure: keyof Amounts): number => sumOf(funds, (fund) => fund[figure])
  return {
    ...basisOf(ledger, month),
    total: {
      ...withMultiples({
        commitment: sum('commitment'),
        paidIn: sum('paidIn'),
        distributions: sum('distributions'),
        value: sum('value'),
      }),
      yield: isLatest ? sumOf(funds, (fund) => (fund.yield ?? 0) * fund.value) / sum('value') : null,
    },
    funds,
    ratings: RATINGS.map((rating) => ({
      rating,
      value: sumOf(funds, (fund) => (fund.rating === rating ? fund.value : 0)),
    })).filter(({ value }) => value > 0),
  }
}
