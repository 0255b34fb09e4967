import type { ReactNode } from 'react'
import { AssetMixPage } from './AssetMixPage'

export default function AccountingMixPage(): ReactNode {
  return <AssetMixPage widget="ASSET_MIX" />
}
