import { type ReactNode, useState } from 'react'
import { type SalesforceAccount, salesforceApi } from '~contract/salesforce'
import { wasSent } from '~shared/reading/left-out'
import { useFilteredApi } from '~portal/api/use-filtered-api'
import { countryInfo } from '~portal/domain/accounts/countries'
import { formatNumber } from '~portal/lib/format'
import { joined } from '~portal/lib/labels'
import type { Option } from '~portal/ui/inputs/Options'
import { RadioInput } from '~portal/ui/inputs/RadioInput'
import { SearchInput } from '~portal/ui/inputs/SearchInput'
import { EmptyState, Loaded, Skeleton } from '~portal/ui/ViewState'

const MATCHES_SHOWN = 8

interface DirectorySearchProps {
  chosen: SalesforceAccount | undefined
  onChoose: (account: SalesforceAccount) => void
  error?: string
  focusRef: (element: HTMLElement | null) => void
}

function toOption({ salesforceAccountId, name, accountType, country, mandateCodes }: SalesforceAccount): Option {
  const standing =
    mandateCodes.length > 0
      ? `In the portal as ${mandateCodes.join(', ')}`
      : wasSent(mandateCodes) && 'Not in the portal yet'
  return {
    value: salesforceAccountId,
    label: name,
    detail: joined([accountType, countryInfo(country).name, standing]),
  }
}

export function DirectorySearch({ chosen, onChoose, error, focusRef }: DirectorySearchProps): ReactNode {
  const [search, setSearch] = useState('')
  const query = { search: search.trim(), maxItems: MATCHES_SHOWN }
  const matches = useFilteredApi(salesforceApi.listSalesforceAccounts, { query }, query)
  return (
    <>
      <SearchInput label="Search Salesforce" placeholder="Name or Salesforce ID" value={search} onChange={setSearch} />
      <Loaded query={matches} skeleton={<Skeleton height={440} />}>
        {({ accounts, total }) => {
          // The choice stays in view, whatever is searched for next.
          const isListed = accounts.some(
            ({ salesforceAccountId }) => salesforceAccountId === chosen?.salesforceAccountId,
          )
          const offered = chosen && !isListed ? [chosen, ...accounts] : accounts
          if (offered.length === 0) {
            return (
              <EmptyState title="No Salesforce account in your regions matches">
                Try other words, or create the account in Salesforce first.
              </EmptyState>
            )
          }
          return (
            <RadioInput
              label="Salesforce account"
              hint={
                total !== null &&
                total > accounts.length &&
                `These are the first ${accounts.length} of ${formatNumber(total)}. Search to find another.`
              }
              options={offered.map(toOption)}
              value={chosen?.salesforceAccountId ?? ''}
              onChange={(id) =>
                offered.filter(({ salesforceAccountId }) => salesforceAccountId === id).forEach(onChoose)
              }
              error={error}
              focusRef={focusRef}
            />
          )
        }}
      </Loaded>
    </>
  )
}
