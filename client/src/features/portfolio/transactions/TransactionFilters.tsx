import type { ReactNode } from 'react'
import { ASSET_CLASSES } from '~contract/portfolio/common'
import { TRANSACTION_TYPES } from '~contract/portfolio/transactions'
import { FoldedFilters } from '~portal/ui/FoldedFilters'
import { DateInput } from '~portal/ui/inputs/DateInput'
import { SearchInput } from '~portal/ui/inputs/SearchInput'
import { SelectInput } from '~portal/ui/inputs/SelectInput'
import { TYPE_NAMES } from '../wording'
import type { Filters } from './view'

const TYPES = [
  { value: '' as const, label: 'All types' },
  ...TRANSACTION_TYPES.map((value) => ({ value, label: TYPE_NAMES[value] })),
]
const CLASSES = [
  { value: '' as const, label: 'All classes' },
  ...ASSET_CLASSES.map((value) => ({ value, label: value })),
]

export function TransactionFilters({
  filters,
  onChange,
}: {
  filters: Filters
  onChange: (changes: Partial<Filters>) => void
}): ReactNode {
  const { search, type, assetClass, dateFrom = '', dateTo = '' } = filters
  return (
    <>
      <SearchInput
        label="Search"
        placeholder="Name, ISIN or reference"
        value={search}
        onChange={(search) => onChange({ search })}
      />
      <FoldedFilters inUse={[type, assetClass, dateFrom, dateTo].filter(Boolean).length}>
        <SelectInput
          label="Type"
          options={TYPES}
          value={type ?? ''}
          onChange={(type) => onChange({ type: type || undefined })}
        />
        <SelectInput
          label="Asset class"
          options={CLASSES}
          value={assetClass ?? ''}
          onChange={(chosen) => onChange({ assetClass: chosen || undefined })}
        />
        <DateInput label="Traded from" value={dateFrom} onChange={(dateFrom) => onChange({ dateFrom })} />
        <DateInput
          label="Traded to"
          value={dateTo}
          onChange={(dateTo) => onChange({ dateTo })}
          error={dateTo && dateFrom > dateTo ? 'This lies before the start date.' : undefined}
        />
      </FoldedFilters>
    </>
  )
}
