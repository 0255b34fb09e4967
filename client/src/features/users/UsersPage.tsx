import type { ReactNode } from 'react'
import * as z from 'zod'
import { searchTerm, sortType } from '~contract/common'
import { type ManagedUser, managedUsersApi, USER_FILTERS, USER_SORTS, USER_STATUSES } from '~contract/managed-users'
import { call } from '~portal/api/call'
import { useFilteredApi } from '~portal/api/use-filtered-api'
import { fetchAllPages, type Gathering } from '~portal/lib/export/export-column'
import { formatInstant } from '~portal/lib/format'
import { pageParam, useUrlState } from '~portal/lib/use-url-state'
import { userType } from '~portal/domain/users/user-labels'
import { Card } from '~portal/ui/Card'
import { Figure } from '~portal/ui/Figure'
import type { Option } from '~portal/ui/inputs/Options'
import { SearchInput } from '~portal/ui/inputs/SearchInput'
import { SelectInput } from '~portal/ui/inputs/SelectInput'
import { Toolbar } from '~portal/ui/Layout'
import { Page } from '~portal/ui/Page'
import { Scoped } from '~portal/ui/Scoped'
import type { Column } from '~portal/ui/table/column'
import { DataTable } from '~portal/ui/table/DataTable'
import { ExportMenu } from '~portal/ui/table/ExportMenu'
import { pageQuery, Pagination } from '~portal/ui/table/Pagination'
import { UserCell, UserStatusBadge } from '~portal/domain/users/UserParts'
import { EmptyState, Loaded, Skeleton } from '~portal/ui/ViewState'
import { EnabledSwitch } from './EnabledSwitch'
import { EXPORT_COLUMNS, withAccounts } from './user-export'

const sort = z.object({ sortBy: z.enum(USER_SORTS).catch('contactName'), sortType: sortType.catch('asc') })
const view = sort.extend({
  search: searchTerm.catch(''),
  filterBy: z.enum(['', ...USER_FILTERS]).catch(''),
  status: z.enum(['', ...USER_STATUSES]).catch(''),
  page: pageParam,
})

const TYPES = [
  { value: '', label: 'All types' },
  { value: 'EXTERNAL', label: 'Clients' },
  { value: 'INTERNAL', label: 'Internal users' },
] as const
const STATUSES = [
  { value: '', label: 'All statuses' },
  { value: 'ACTIVE', label: 'Active' },
  { value: 'INVITED', label: 'Invited' },
  { value: 'DISABLED', label: 'Disabled' },
] as const

const chosenLabel = (options: readonly Option[], chosen: string): string | undefined =>
  chosen && options.find(({ value }) => value === chosen)?.label

const COLUMNS: Column<ManagedUser>[] = [
  { heading: 'Name', sortBy: 'contactName', cell: (user) => <UserCell user={user} /> },
  { heading: 'Type', kind: 'short', cell: userType },
  { heading: 'Accounts', sortBy: 'accountCount', kind: 'figure', cell: (user) => <Figure value={user.accountCount} /> },
  {
    heading: 'Last sign-in',
    sortBy: 'lastSignInDate',
    kind: 'short',
    cell: (user) => formatInstant(user.lastSignInDate),
  },
  { heading: 'Status', kind: 'short', cell: (user) => <UserStatusBadge user={user} /> },
  { heading: 'Enabled', kind: 'short', cell: (user) => <EnabledSwitch user={user} inTable /> },
]

export default function UsersPage(): ReactNode {
  const [{ page, search, filterBy, status, ...order }, update] = useUrlState(view)
  const query = { search, filterBy: filterBy || undefined, status: status || undefined, ...order }
  const list = useFilteredApi(managedUsersApi.listUsers, { query: { ...query, ...pageQuery(page) } }, search)
  const everyMatch = (gathering: Gathering): Promise<ManagedUser[]> =>
    fetchAllPages(async ({ startFrom }) => {
      const { users, total } = await call(managedUsersApi.listUsers, { query: { ...query, startFrom } })
      return { rows: users, total }
    }, gathering)

  return (
    <Scoped filters={{ Search: search, Type: chosenLabel(TYPES, filterBy), Status: chosenLabel(STATUSES, status) }}>
      <Page
        title="Users"
        description="Everyone in your regions who has access to the portal. To invite someone, add them to a portal account."
        actions={
          <ExportMenu
            name="Users"
            columns={EXPORT_COLUMNS}
            rows={async (gathering) => withAccounts(await everyMatch(gathering), gathering)}
          />
        }
      >
        <Card flush>
          <Toolbar>
            <SearchInput
              label="Search"
              placeholder="Name or e-mail address"
              value={search}
              onChange={(search) => update({ search })}
            />
            <SelectInput label="Type" options={TYPES} value={filterBy} onChange={(filterBy) => update({ filterBy })} />
            <SelectInput label="Status" options={STATUSES} value={status} onChange={(status) => update({ status })} />
          </Toolbar>
          <Loaded query={list} skeleton={<Skeleton inset height={640} />}>
            {({ users, total }) => (
              <>
                <DataTable
                  label="Users"
                  columns={COLUMNS}
                  rows={users}
                  allRows={everyMatch}
                  rowKey={({ userId }) => userId}
                  sort={order}
                  onSort={(next) => update(sort.parse(next))}
                  empty={<EmptyState title="No users match">Try other words, or fewer filters.</EmptyState>}
                />
                <Pagination page={page} total={total} rows={users} onChange={(page) => update({ page })} />
              </>
            )}
          </Loaded>
        </Card>
      </Page>
    </Scoped>
  )
}
