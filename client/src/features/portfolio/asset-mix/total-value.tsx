import type { AssetMix } from '~contract/portfolio/asset-mix'
import type { ReportBasis } from '~contract/portfolio/common'
import { difference } from '~portal/lib/arithmetic'
import { type Fact, Figure } from '~portal/ui/Figure'
import { Change } from '../report/Change'
import { monthOf } from '../report/months'

export function totalValue(mix: ReportBasis & Pick<AssetMix, 'total' | 'previousTotal'>): Fact {
  const { total, previousTotal, currency } = mix
  return {
    label: 'Total value',
    value: <Figure value={total} unit={currency} compact />,
    note: <Change by={difference(total, previousTotal)} currency={currency} month={monthOf(mix)} />,
  }
}
