import type { ReactNode } from 'react'
import * as z from 'zod'
import { searchTerm } from '~contract/common'
import { type Fund, fundsApi } from '~contract/funds'
import { useFilteredApi } from '~portal/api/use-filtered-api'
import { useAccount } from '~portal/domain/accounts/account'
import { call } from '~portal/api/call'
import { fetchAllPages, type Gathering } from '~portal/lib/export/export-column'
import { pageParam, useUrlState } from '~portal/lib/use-url-state'
import { Button } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { FoldedFilters } from '~portal/ui/FoldedFilters'
import type { Option } from '~portal/ui/inputs/Options'
import { SearchInput } from '~portal/ui/inputs/SearchInput'
import { SelectInput } from '~portal/ui/inputs/SelectInput'
import { Toolbar } from '~portal/ui/Layout'
import { Scoped } from '~portal/ui/Scoped'
import { ExportMenu } from '~portal/ui/table/ExportMenu'
import { pageQuery, Pagination } from '~portal/ui/table/Pagination'
import { EmptyState, Loaded, shownData, Skeleton } from '~portal/ui/ViewState'
import { AsOf } from '../AsOf'
import { FUND_EXPORT } from '../columns'
import { FundTable, type ListProps } from './FundTable'

const view = z.object({
  search: searchTerm.catch(''),
  assetClass: searchTerm.catch(''),
  shareClass: searchTerm.catch(''),
  page: pageParam,
})

/** The filter in force is always among the options, also before the server has named any. */
function optionsOf(values: string[] = [], current: string): Option[] {
  return [...new Set([...values, current])].filter(Boolean).map((value) => ({ value, label: value }))
}

export function AllFunds(props: ListProps): ReactNode {
  const body = { clientId: useAccount().id }
  const [{ page, ...filters }, update] = useUrlState(view)
  const query = { ...filters, ...props.sort, ...pageQuery(page) }
  const list = useFilteredApi(fundsApi.listAllFunds, { query, body }, filters)
  const shown = shownData(list)?.funds ?? []
  const shareClasses = optionsOf(list.data?.shareClasses, filters.shareClass).map(({ value }) => ({
    value,
    label: value.toUpperCase(),
  }))

  const allFiltered = (gathering: Gathering): Promise<Fund[]> =>
    fetchAllPages(async (paging) => {
      const { funds, total } = await call(fundsApi.listAllFunds, {
        query: { ...filters, ...props.sort, ...paging },
        body,
      })
      return { rows: funds, total }
    }, gathering)

  const empty = (
    <EmptyState title="No funds match" action={<Button onPress={() => update(view.parse({}))}>Show all funds</Button>}>
      Try other words, or fewer filters.
    </EmptyState>
  )
  return (
    <Scoped filters={{ Search: filters.search, 'Asset class': filters.assetClass, 'Share class': filters.shareClass }}>
      <Card
        flush
        title="All funds"
        description={<AsOf funds={shown} />}
        actions={<ExportMenu name="All funds" columns={FUND_EXPORT} rows={allFiltered} />}
      >
        <Toolbar>
          <SearchInput
            label="Search"
            placeholder="Name or ISIN"
            value={filters.search}
            onChange={(search) => update({ search })}
          />
          <FoldedFilters inUse={[filters.assetClass, filters.shareClass].filter(Boolean).length}>
            <SelectInput
              label="Asset class"
              options={[
                { value: '', label: 'All asset classes' },
                ...optionsOf(list.data?.assetClasses, filters.assetClass),
              ]}
              value={filters.assetClass}
              onChange={(assetClass) => update({ assetClass })}
            />
            <SelectInput
              label="Share class"
              options={[{ value: '', label: 'All share classes' }, ...shareClasses]}
              value={filters.shareClass}
              onChange={(shareClass) => update({ shareClass })}
            />
          </FoldedFilters>
        </Toolbar>
        <Loaded query={list} skeleton={<Skeleton inset height={640} />}>
          {({ funds, total }) => (
            <>
              <FundTable {...props} list="all-funds" funds={funds} allRows={allFiltered} empty={empty} />
              <Pagination page={page} total={total} rows={funds} onChange={(page) => update({ page })} />
            </>
          )}
        </Loaded>
      </Card>
    </Scoped>
  )
}
