import type { ReactNode } from 'react'
import { documentsApi } from '~contract/documents'
import { useAccount } from '~portal/domain/accounts/account'
import { useApi } from '~portal/api/use-api'
import { DateInput } from '~portal/ui/inputs/DateInput'
import { SearchInput } from '~portal/ui/inputs/SearchInput'
import { SelectInput } from '~portal/ui/inputs/SelectInput'
import { Toolbar } from '~portal/ui/Layout'
import { ErrorState } from '~portal/ui/ViewState'
import type { Filters } from './view'

export function StoreFilters({
  filters,
  onChange,
}: {
  filters: Filters
  onChange: (changes: Partial<Filters>) => void
}): ReactNode {
  const categories = useApi(documentsApi.listCategories, { body: { clientAccountId: useAccount().id } })
  const options = (categories.data ?? []).map(({ id, categoryName }) => ({ value: id, label: categoryName }))
  return (
    <>
      <Toolbar>
        <SearchInput
          label="Search"
          placeholder="Title or file name"
          value={filters.search}
          onChange={(search) => onChange({ search })}
        />
        <SelectInput
          label="Category"
          options={[{ value: '', label: 'All categories' }, ...options]}
          value={filters.categoryId}
          onChange={(categoryId) => onChange({ categoryId })}
          error={categories.error && 'The categories could not be loaded.'}
        />
        <DateInput label="From" value={filters.dateFrom} onChange={(dateFrom) => onChange({ dateFrom })} />
        <DateInput label="To" value={filters.dateTo} onChange={(dateTo) => onChange({ dateTo })} />
      </Toolbar>
      {categories.error && (
        <ErrorState
          error={categories.error}
          onRetry={() => void categories.mutate()}
          isRetrying={categories.isValidating}
        />
      )}
    </>
  )
}
