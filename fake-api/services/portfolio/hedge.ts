import { type hedge, MAX_SHOCK_BP, SHOCK_STEP_BP } from '~contract/portfolio/funding'
import type { Full } from '~contract/read'
import { benefitCashFlows, bondCashFlows, type CashFlow, presentValue, sumOf } from '~db/domain/valuation'
import { basisOf, type OpenLedger } from './ledger'
import { valueAccount } from './positions'

const BASIS_POINT = 0.0001

const BUCKETS = [
  { maturity: '0–5 years', after: 0, upTo: 5 },
  { maturity: '5–10 years', after: 5, upTo: 10 },
  { maturity: '10–20 years', after: 10, upTo: 20 },
  { maturity: '20–30 years', after: 20, upTo: 30 },
  { maturity: '30–40 years', after: 30, upTo: 40 },
  { maturity: 'Over 40 years', after: 40, upTo: Infinity },
]

const SHOCKS_BP = Array.from(
  { length: (2 * MAX_SHOCK_BP) / SHOCK_STEP_BP + 1 },
  (_, step) => step * SHOCK_STEP_BP - MAX_SHOCK_BP,
)

/** Fixed payments, and the rate at which they are valued. */
interface Stream {
  flows: CashFlow[]
  rate: number
}

function valueChange(streams: Stream[], shockBp: number): number {
  return sumOf(
    streams,
    ({ flows, rate }) => presentValue(flows, rate + shockBp * BASIS_POINT) - presentValue(flows, rate),
  )
}

function dv01(streams: Stream[], { after, upTo }: (typeof BUCKETS)[number]): number {
  const inBucket = streams.map(({ flows, rate }) => ({
    rate,
    flows: flows.filter(({ years }) => years > after && years <= upTo),
  }))
  return Math.round(Math.abs(valueChange(inBucket, 1)))
}

function sensitivity(
  assetDv01: number,
  liabilityDv01: number,
): Pick<Full<typeof hedge>, 'assetDv01' | 'liabilityDv01' | 'hedgeRatio'> {
  return { assetDv01, liabilityDv01, hedgeRatio: liabilityDv01 > 0 ? assetDv01 / liabilityDv01 : null }
}

/** Bonds, the fixed legs of swaps and the benefits are revalued in full. Nothing else responds to rates. */
export function hedgeOf(ledger: OpenLedger, { cash, held } = valueAccount(ledger)): Full<typeof hedge> | null {
  if (!ledger.funding) return null
  const { benefits, discountRate, minimumRatio, requiredRatio } = ledger.funding
  const bonds = held.flatMap(({ bond, quantity, yield: rate }) => {
    if (!bond || rate === null) return []
    return {
      rate,
      flows: bondCashFlows(bond, ledger.lastMonth).map(({ years, amount }) => ({ years, amount: amount * quantity })),
    }
  })
  const pensions = { flows: benefitCashFlows(benefits), rate: discountRate }
  const buckets = BUCKETS.map((bucket) => ({
    maturity: bucket.maturity,
    ...sensitivity(dv01(bonds, bucket), dv01([pensions], bucket)),
  }))
  const total = cash + sumOf(held, ({ value }) => value)
  return {
    ...basisOf(ledger),
    ...sensitivity(
      sumOf(buckets, ({ assetDv01 }) => assetDv01),
      sumOf(buckets, ({ liabilityDv01 }) => liabilityDv01),
    ),
    discountRate,
    minimumRatio,
    requiredRatio,
    buckets,
    shocks: SHOCKS_BP.map((shockBp) => {
      const assets = total + Math.round(valueChange(bonds, shockBp))
      const liabilities = Math.round(presentValue(pensions.flows, discountRate + shockBp * BASIS_POINT))
      return { shockBp, assets, liabilities, coverageRatio: assets / liabilities }
    }),
  }
}
