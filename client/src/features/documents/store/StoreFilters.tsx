import type { ReactNode } from 'react'
import { documentsApi } from '~contract/documents'
import { localToday } from '~portal/api/server-day'
import { useApi } from '~portal/api/use-api'
import { useAccount } from '~portal/domain/accounts/account'
import { FoldedFilters } from '~portal/ui/FoldedFilters'
import { DateInput } from '~portal/ui/inputs/DateInput'
import { RadioInput } from '~portal/ui/inputs/RadioInput'
import { SearchInput } from '~portal/ui/inputs/SearchInput'
import { SelectInput } from '~portal/ui/inputs/SelectInput'
import { Toolbar } from '~portal/ui/Layout'
import { QueryError } from '~portal/ui/ViewState'
import { datesOf, presetOf, QUARTERS } from './presets'
import type { Filters } from './view'

const YEARS_BACK = [0, 1, 2]
/** More would fill the screen. */
const MOST_CATEGORIES_IN_A_ROW = 12
const NO_PRESET = 'none'

interface StoreFiltersProps {
  filters: Filters
  onChange: (changes: Partial<Filters>) => void
}

function Presets({ filters, onChange }: StoreFiltersProps): ReactNode {
  const today = localToday()
  const preset = presetOf(filters)
  const years = ['', ...YEARS_BACK.map((back) => `${Number(today.slice(0, 4)) - back}`)]
  return (
    <>
      <RadioInput
        segmented
        label="Year of publication"
        options={years.map((value) => ({ value, label: value || 'All' }))}
        value={preset?.year ?? NO_PRESET}
        onChange={(year) => onChange(datesOf({ year, quarter: (year && preset?.quarter) || '' }, today))}
      />
      <RadioInput
        segmented
        label="Quarter"
        options={QUARTERS.map((value) => ({ value, label: value || 'All' }))}
        value={preset?.quarter ?? ''}
        onChange={(quarter) => onChange(datesOf({ year: preset?.year ?? '', quarter }, today))}
      />
    </>
  )
}

export function StoreFilters({ filters, onChange }: StoreFiltersProps): ReactNode {
  const { search, categoryId, dateFrom, dateTo } = filters
  const categories = useApi(documentsApi.listCategories, { body: { clientAccountId: useAccount().id } })
  const options = (categories.data ?? []).map(({ id, categoryName }) => ({ value: id, label: categoryName }))
  const category = {
    label: 'Category',
    options: [{ value: '', label: 'All categories' }, ...options],
    value: categoryId,
    onChange: (categoryId: string) => onChange({ categoryId }),
    error: categories.error && 'The categories could not be loaded.',
  }
  return (
    <>
      <Toolbar>
        <SearchInput
          label="Search"
          placeholder="Title or file name"
          value={search}
          onChange={(search) => onChange({ search })}
        />
        <FoldedFilters inUse={[categoryId, dateFrom || dateTo].filter(Boolean).length}>
          <Presets filters={filters} onChange={onChange} />
          <DateInput label="Published from" value={dateFrom} onChange={(dateFrom) => onChange({ dateFrom })} />
          <DateInput label="Published to" value={dateTo} onChange={(dateTo) => onChange({ dateTo })} />
          {options.length > MOST_CATEGORIES_IN_A_ROW ? (
            <SelectInput {...category} />
          ) : (
            <RadioInput segmented {...category} />
          )}
        </FoldedFilters>
      </Toolbar>
      <QueryError query={categories} />
    </>
  )
}
