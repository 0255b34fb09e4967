import { Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import * as z from 'zod'
import { REGIONS, searchTerm, sortType } from '~contract/common'
import { ACCOUNT_SORTS, type ManagedAccount, managedAccountsApi } from '~contract/managed-accounts'
import { call } from '~portal/api/call'
import { useFilteredApi } from '~portal/api/use-filtered-api'
import { regionsOf, useViewer } from '~portal/domain/users/viewer'
import { countryInfo } from '~portal/domain/accounts/countries'
import { type ExportColumn, fetchAllPages, type Gathering } from '~portal/lib/export/export-column'
import { MISSING } from '~portal/lib/format'
import { links } from '~portal/lib/links'
import { pageParam, useUrlState } from '~portal/lib/use-url-state'
import { ButtonLink } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { Figure } from '~portal/ui/Figure'
import { SearchInput } from '~portal/ui/inputs/SearchInput'
import { SelectInput } from '~portal/ui/inputs/SelectInput'
import { Toolbar } from '~portal/ui/Layout'
import { Page } from '~portal/ui/Page'
import { Scoped } from '~portal/ui/Scoped'
import type { Column } from '~portal/ui/table/column'
import { DataTable } from '~portal/ui/table/DataTable'
import { ExportMenu } from '~portal/ui/table/ExportMenu'
import { pageQuery, Pagination } from '~portal/ui/table/Pagination'
import { NameCell } from '~portal/domain/users/UserParts'
import { EmptyState, Loaded, Skeleton } from '~portal/ui/ViewState'

const sort = z.object({ sortBy: z.enum(ACCOUNT_SORTS).catch('name'), sortType: sortType.catch('asc') })
const view = sort.extend({ search: searchTerm.catch(''), region: z.enum(['', ...REGIONS]).catch(''), page: pageParam })

const COLUMNS: Column<ManagedAccount>[] = [
  {
    heading: 'Name',
    kind: 'prose',
    sortBy: 'name',
    cell: ({ id, name, service }) => <NameCell name={name} detail={service} to={links.portalAccount(id)} />,
  },
  { heading: 'Mandate code', sortBy: 'mandateCode', kind: 'short', cell: (row) => row.mandateCode },
  { heading: 'Segment', kind: 'prose', sortBy: 'accountType', cell: (row) => row.accountType },
  { heading: 'Region', sortBy: 'region', kind: 'short', cell: (row) => row.region },
  { heading: 'Relationship manager', isWide: true, cell: (row) => row.relationshipManagerName ?? MISSING },
  { heading: 'Users', sortBy: 'userCount', kind: 'figure', cell: (row) => <Figure value={row.userCount} /> },
]

const EXPORT_COLUMNS: ExportColumn<ManagedAccount>[] = [
  { heading: 'Name', value: (row) => row.name },
  { heading: 'Mandate code', value: (row) => row.mandateCode },
  { heading: 'Portfolio ID', value: (row) => row.portfolioId },
  { heading: 'Service', value: (row) => row.service },
  { heading: 'Client segment', value: (row) => row.accountType },
  { heading: 'Region', value: (row) => row.region },
  { heading: 'Country', value: (row) => countryInfo(row.country).name },
  { heading: 'Relationship manager', value: (row) => row.relationshipManagerName },
  { heading: 'Users', value: (row) => row.usersSalesforceNames.join(', ') },
  { heading: 'Created', type: 'instant', value: (row) => row.createdDate },
]

export default function AccountsPage(): ReactNode {
  const regions = regionsOf(useViewer())
  const [{ page, search, region, ...order }, update] = useUrlState(view)
  const body = { search, region: region || undefined, ...order }
  const list = useFilteredApi(managedAccountsApi.listManagedAccounts, { body: { ...body, ...pageQuery(page) } }, search)
  const everyMatch = (gathering: Gathering): Promise<ManagedAccount[]> =>
    fetchAllPages(async ({ startFrom }) => {
      const { accounts, total } = await call(managedAccountsApi.listManagedAccounts, { body: { ...body, startFrom } })
      return { rows: accounts, total }
    }, gathering)
  const empty =
    search || region ? (
      <EmptyState title="No accounts match">Try other words, or another region.</EmptyState>
    ) : (
      <EmptyState title="There are no accounts to show">Add a portal account for a client in your regions.</EmptyState>
    )

  return (
    <Scoped filters={{ Search: search, Region: region }}>
      <Page
        title="Portal accounts"
        description="The mandates in your regions, with their users and widgets."
        actions={
          <>
            <ExportMenu name="Portal accounts" columns={EXPORT_COLUMNS} rows={everyMatch} />
            <ButtonLink variant="primary" icon={Plus} to={links.addPortalAccount}>
              Add portal account
            </ButtonLink>
          </>
        }
      >
        <Card flush>
          <Toolbar>
            <SearchInput
              label="Search"
              placeholder="Name, mandate code or portfolio ID"
              value={search}
              onChange={(search) => update({ search })}
            />
            <SelectInput<typeof region>
              label="Region"
              options={[{ value: '', label: 'All your regions' }, ...regions.map((value) => ({ value, label: value }))]}
              value={region}
              onChange={(region) => update({ region })}
            />
          </Toolbar>
          <Loaded query={list} skeleton={<Skeleton inset height={640} />}>
            {({ accounts, total }) => (
              <>
                <DataTable
                  label="Portal accounts"
                  columns={COLUMNS}
                  rows={accounts}
                  allRows={everyMatch}
                  rowKey={({ id }) => id}
                  sort={order}
                  onSort={(next) => update(sort.parse(next))}
                  empty={empty}
                />
                <Pagination page={page} total={total} rows={accounts} onChange={(page) => update({ page })} />
              </>
            )}
          </Loaded>
        </Card>
      </Page>
    </Scoped>
  )
}
