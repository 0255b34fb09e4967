import { type ReactNode, useState } from 'react'
import { type Fund, fundsApi } from '~contract/funds'
import { useFilteredApi } from '~portal/api/use-filtered-api'
import { useAccount } from '~portal/domain/accounts/account'
import { joined } from '~portal/lib/labels'
import { SearchInput } from '~portal/ui/inputs/SearchInput'
import { CheckboxInput } from '~portal/ui/inputs/Toggles'
import { Stack } from '~portal/ui/Layout'
import { pageQuery, Pagination } from '~portal/ui/table/Pagination'
import { EmptyState, Loaded, Skeleton } from '~portal/ui/ViewState'
import { nameOf } from './fund'
import styles from './Funds.module.css'

const PAGE_SIZE = 6

interface FundPickerProps {
  chosen: readonly string[]
  limit: number
  onChange: (fund: Fund, isChosen: boolean) => void
}

/** Searches the whole range, within a dialog. */
export function FundPicker({ chosen, limit, onChange }: FundPickerProps): ReactNode {
  const [view, setView] = useState({ search: '', page: 1 })
  const query = { search: view.search, sortBy: 'fundName' as const, ...pageQuery(view.page, PAGE_SIZE) }
  const list = useFilteredApi(fundsApi.listAllFunds, { query, body: { clientId: useAccount().id } }, view.search)
  return (
    <Stack gap={2}>
      <SearchInput
        label="Find a fund"
        placeholder="Name or ISIN"
        value={view.search}
        onChange={(search) => setView({ search, page: 1 })}
      />
      <Loaded query={list} skeleton={<Skeleton height={380} />}>
        {({ funds, total }) =>
          (total ?? funds.length) === 0 && view.page === 1 ? (
            <EmptyState title="No funds match">Try other words, or an ISIN.</EmptyState>
          ) : (
            <div>
              <ul className={styles.lines} aria-label="Matching funds">
                {funds.map((fund) => (
                  <li key={fund.isin}>
                    <CheckboxInput
                      label={nameOf(fund)}
                      hint={joined([fund.isin, fund.assetClass, fund.currency])}
                      value={chosen.includes(fund.isin)}
                      isDisabled={chosen.length >= limit && !chosen.includes(fund.isin)}
                      onChange={(isChosen) => onChange(fund, isChosen)}
                    />
                  </li>
                ))}
              </ul>
              <Pagination
                page={view.page}
                pageSize={PAGE_SIZE}
                total={total}
                rows={funds}
                onChange={(page) => setView({ ...view, page })}
              />
            </div>
          )
        }
      </Loaded>
    </Stack>
  )
}
