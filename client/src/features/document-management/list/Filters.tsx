import type { ReactNode } from 'react'
import { DOCUMENT_STATES } from '~contract/documents'
import { AccountInput } from '~portal/domain/accounts/AccountInput'
import { useViewer } from '~portal/domain/users/viewer'
import { DOCUMENT_STATE_LOOKS } from '~portal/domain/documents/DocumentBadges'
import { DateInput } from '~portal/ui/inputs/DateInput'
import { SearchInput } from '~portal/ui/inputs/SearchInput'
import { SelectInput } from '~portal/ui/inputs/SelectInput'
import { Toolbar } from '~portal/ui/Layout'
import { Loaded } from '~portal/ui/ViewState'
import styles from '../DocumentManagement.module.css'
import { DATE_HEADINGS } from '../labels'
import { useCategories } from '../queries'
import { OtherTabs } from './OtherTabs'
import { hasAccount, type ViewProps } from './view'

const STATE_OPTIONS = [
  { value: '' as const, label: 'Any status' },
  ...DOCUMENT_STATES.map((value) => ({ value, label: DOCUMENT_STATE_LOOKS[value].label })),
]

export function Filters({ view, update }: ViewProps): ReactNode {
  const { selectableAccounts } = useViewer()
  const categories = useCategories()
  const categoryOptions = (categories.data ?? []).map(({ id, categoryName }) => ({ value: id, label: categoryName }))
  return (
    <>
      <Toolbar>
        <SearchInput
          label="Search"
          placeholder="Title or file name"
          value={view.search}
          onChange={(search) => update({ search })}
        />
        {hasAccount(view.tab) && (
          <AccountInput
            placeholder="All accounts"
            accounts={selectableAccounts}
            value={view.clientId}
            onChange={(clientId) => update({ clientId })}
          />
        )}
        {view.tab === 'requests' ? (
          <SelectInput
            label="Status"
            options={STATE_OPTIONS}
            value={view.state}
            onChange={(state) => update({ state })}
          />
        ) : (
          <SelectInput
            label="Category"
            options={[{ value: '', label: 'All categories' }, ...categoryOptions]}
            value={view.categoryId}
            onChange={(categoryId) => update({ categoryId })}
          />
        )}
        <DateInput
          label={`${DATE_HEADINGS[view.tab]} from`}
          value={view.dateFrom}
          onChange={(dateFrom) => update({ dateFrom })}
        />
        <DateInput
          label={`${DATE_HEADINGS[view.tab]} up to`}
          value={view.dateTo}
          onChange={(dateTo) => update({ dateTo })}
        />
      </Toolbar>
      {view.search && (
        <div className={styles.selectionBar}>
          <OtherTabs tab={view.tab} search={view.search} />
        </div>
      )}
      <Loaded query={categories} skeleton={null}>
        {() => null}
      </Loaded>
    </>
  )
}
