import type { Fund } from '~contract/funds'
import type { ExportColumn } from '~portal/lib/export/export-column'
import { MISSING } from '~portal/lib/format'
import { Figure } from '~portal/ui/Figure'
import type { Column } from '~portal/ui/table/column'
import { FundName } from './FundName'
import styles from './Funds.module.css'
import type { Variant } from './variants'

export function namingColumns(variant: Variant): Column<Fund>[] {
  return [
    { heading: 'Fund name', sortBy: 'fundName', cell: (fund) => <FundName fund={fund} variant={variant} /> },
    {
      heading: 'Asset class',
      sortBy: 'assetClass',
      inLines: 'minor',
      cell: (fund) => (
        <>
          {fund.assetClass ?? MISSING} <span className={styles.subCategory}>{fund.subCategory}</span>
        </>
      ),
    },
  ]
}

export const NAV_COLUMN: Column<Fund> = {
  heading: 'NAV',
  kind: 'figure',
  cell: ({ nav, currency }) => <Figure value={nav} unit={currency} />,
}
export const YTD_COLUMN: Column<Fund> = {
  heading: 'YTD',
  kind: 'figure',
  cell: ({ ytd }) => <Figure value={ytd} unit="percent" decimals={2} signed plain />,
}
export const AUM_COLUMN: Column<Fund> = {
  heading: 'AUM',
  kind: 'figure',
  inLines: 'minor',
  cell: ({ aum, currency }) => <Figure value={aum} unit={currency} decimals={1} compact />,
}

export const FUND_EXPORT: ExportColumn<Fund>[] = [
  { heading: 'Fund name', value: (fund) => fund.fundName },
  { heading: 'Share class', value: (fund) => fund.shareClass },
  { heading: 'ISIN', value: (fund) => fund.isin },
  { heading: 'Asset class', value: (fund) => fund.assetClass },
  { heading: 'Category', value: (fund) => fund.category },
  { heading: 'Sub-category', value: (fund) => fund.subCategory },
  { heading: 'Currency', value: (fund) => fund.currency },
  { heading: 'NAV', type: 'money', value: (fund) => fund.nav, currency: (fund) => fund.currency },
  { heading: 'YTD', type: 'percent', value: (fund) => fund.ytd },
  { heading: 'AUM', type: 'money', value: (fund) => fund.aum, currency: (fund) => fund.currency },
  { heading: 'As of', type: 'date', value: (fund) => fund.navDate },
  { heading: 'Launch date', type: 'date', value: (fund) => fund.launchDate },
  { heading: 'Lead portfolio manager', value: (fund) => fund.leadPortfolioManager },
]
