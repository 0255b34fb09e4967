import type { ReactNode } from 'react'
import { AssetMixPage } from './AssetMixPage'

export default function InvestmentMixPage(): ReactNode {
  return <AssetMixPage widget="ASSET_MIX_IBOR" />
}
