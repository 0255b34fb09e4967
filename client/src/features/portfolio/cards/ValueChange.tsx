import type { ReactNode } from 'react'
import type { AssetMix } from '~contract/portfolio/asset-mix'
import { difference } from '~portal/lib/arithmetic'
import { formatMonth } from '~portal/lib/format'
import { Figure } from '~portal/ui/Figure'

export function ValueChange({ asOf, currency, total, previousTotal }: AssetMix): ReactNode {
  return (
    <>
      <Figure value={difference(total, previousTotal)} unit={currency} compact signed /> in{' '}
      {formatMonth(asOf?.slice(0, 7))}, with flows
    </>
  )
}
