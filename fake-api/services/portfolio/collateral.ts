import type {
  collateral as collateralSchema,
  counterparty as counterpartySchema,
  pledge,
} from '~contract/portfolio/collateral'
import type { Full } from '~contract/read'
import type { CollateralAgreement } from '~db/schema/portfolio'
import { marketValue, sumOf } from '~db/domain/valuation'
import { basisOf, type OpenLedger } from './ledger'
import { instrumentOf, type Valuation, valueAccount } from './positions'

function pledgesUnder({ bonds, cash }: CollateralAgreement, valuation: Valuation): Full<typeof pledge>[] {
  const pledges = bonds.map(({ instrumentId, quantity, haircut }): Full<typeof pledge> => {
    const { isin, name, price, fxRate } = instrumentOf(valuation, instrumentId)
    const value = marketValue(quantity, price, fxRate)
    return { isin, name, quantity, value, haircut, valueAfterHaircut: Math.round(value * (1 - haircut)) }
  })
  if (cash === 0) return pledges
  return [...pledges, { isin: null, name: 'Cash', quantity: null, value: cash, haircut: 0, valueAfterHaircut: cash }]
}

function marginUnder(agreement: CollateralAgreement, valuation: Valuation): Full<typeof counterpartySchema> {
  const { counterparty: name, threshold, minimumTransfer } = agreement
  const exposure = sumOf(valuation.held, ({ counterparty, value }) => (counterparty === name ? -value : 0))
  const pledges = pledgesUnder(agreement, valuation)
  const required = Math.max(0, exposure - threshold)
  const collateral = sumOf(pledges, ({ valueAfterHaircut }) => valueAfterHaircut)
  const shortfall = Math.max(0, required - collateral)
  const call = shortfall >= minimumTransfer ? shortfall : 0
  return { name, threshold, minimumTransfer, pledges, exposure, required, collateral, shortfall, call }
}

export function collateralOf(
  ledger: OpenLedger,
  valuation = valueAccount(ledger),
): Full<typeof collateralSchema> | null {
  if (ledger.agreements.length === 0) return null
  const counterparties = ledger.agreements.map((agreement) => marginUnder(agreement, valuation))
  const sum = (figure: keyof Full<typeof collateralSchema>['total']): number =>
    sumOf(counterparties, (row) => row[figure])
  return {
    ...basisOf(ledger),
    total: {
      exposure: sum('exposure'),
      required: sum('required'),
      collateral: sum('collateral'),
      shortfall: sum('shortfall'),
      call: sum('call'),
    },
    counterparties,
  }
}
