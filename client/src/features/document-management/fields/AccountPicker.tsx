import { Check } from 'lucide-react'
import { type KeyboardEvent, type ReactNode, useMemo, useState } from 'react'
import { ListBox, ListBoxItem, type Selection } from 'react-aria-components'
import type { AccountChoice } from '~contract/accounts'
import { DOCUMENT_LIMITS } from '~contract/document-management'
import { matchesSearch } from '~shared/text'
import { useManagedAccounts } from '~portal/domain/accounts/managed-accounts'
import { joined } from '~portal/lib/labels'
import { Button } from '~portal/ui/Button'
import type { InputProps } from '~portal/ui/inputs/FieldFrame'
import { SearchInput } from '~portal/ui/inputs/SearchInput'
import { SelectInput } from '~portal/ui/inputs/SelectInput'
import { Grid, Muted, Row, Stack } from '~portal/ui/Layout'
import { usePage } from '~portal/ui/table/PagedTable'
import { Loaded, Skeleton } from '~portal/ui/ViewState'
import styles from './Fields.module.css'

type PickerProps = Omit<InputProps<string[]>, 'label'>

const SELECTED = 'selected'

function AccountOption({ name, mandateCode, region }: AccountChoice): ReactNode {
  return (
    <ListBoxItem textValue={name} className={styles.account}>
      <Check strokeWidth={3} className={styles.tick} aria-hidden />
      <span className={styles.accountText}>
        {name} <Muted small>{joined([mandateCode, region])}</Muted>
      </span>
    </ListBoxItem>
  )
}

/** Enter after a search would otherwise submit the form around it. */
function holdEnter(event: KeyboardEvent): void {
  if (event.key === 'Enter') event.preventDefault()
}

function Picker({
  accounts,
  value,
  onChange,
  error,
  focusRef,
}: PickerProps & { accounts: AccountChoice[] }): ReactNode {
  const [search, setSearch] = useState('')
  const [show, setShow] = useState('')
  // Fixed when the filter is chosen, so that an account which is unticked by mistake stays in sight.
  const [selectedThen, setSelectedThen] = useState(value)
  const shown = useMemo(
    () =>
      accounts.filter(
        ({ id, name, mandateCode, region }) =>
          (show === SELECTED ? selectedThen.includes(id) : !show || region === show) &&
          matchesSearch(search, name, mandateCode),
      ),
    [accounts, search, show, selectedThen],
  )
  const page = usePage(shown, { pageSize: 100 })
  const regions = [...new Set(accounts.flatMap(({ region }) => region ?? []))].sort()
  const filters = [
    { value: '', label: 'All accounts' },
    { value: SELECTED, label: 'Selected accounts' },
    ...regions.map((region) => ({ value: region, label: `Region ${region}` })),
  ]
  const select = (keys: Selection): void =>
    onChange(keys === 'all' ? [...new Set([...value, ...shown.map(({ id }) => id)])] : [...keys].map(String))

  return (
    <Stack gap={3}>
      <Grid gap={3} minColumn={220}>
        <div onKeyDownCapture={holdEnter}>
          <SearchInput label="Search accounts" placeholder="Name or mandate code" value={search} onChange={setSearch} />
        </div>
        <SelectInput
          label="Show"
          options={filters}
          value={show}
          onChange={(next) => {
            setShow(next)
            setSelectedThen(value)
          }}
        />
      </Grid>
      <Row justify="space-between">
        <span role="status">
          <strong>
            {value.length} of {accounts.length} selected
          </strong>{' '}
          <Muted small>(at most {DOCUMENT_LIMITS.recipients})</Muted>
        </span>
        <Row gap={1}>
          <Button variant="quiet" onPress={() => select('all')}>
            Select all {shown.length} {page.pagination ? 'that match' : 'shown'}
          </Button>
          <Button variant="quiet" onPress={() => onChange([])}>
            Clear selection
          </Button>
        </Row>
      </Row>
      {error && (
        <p role="alert" className={styles.error}>
          {error}
        </p>
      )}
      <ListBox
        ref={focusRef}
        aria-label="Portal accounts"
        className={styles.accounts}
        items={page.shown}
        selectionMode="multiple"
        escapeKeyBehavior="none"
        selectedKeys={value}
        onSelectionChange={select}
        renderEmptyState={() => (
          <p className={styles.none}>No account matches. Try other words, or show all accounts.</p>
        )}
      >
        {AccountOption}
      </ListBox>
      {page.pagination}
    </Stack>
  )
}

/** Any number of accounts. The list is one tab stop, and what is selected stays so through every search. */
export function AccountPicker(props: PickerProps): ReactNode {
  return (
    <Loaded query={useManagedAccounts()} skeleton={<Skeleton height={440} />}>
      {({ accounts }) => <Picker {...props} accounts={accounts} />}
    </Loaded>
  )
}
