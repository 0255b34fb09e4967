import { UserMinus, UserPlus, Users } from 'lucide-react'
import type { ReactNode } from 'react'
import * as z from 'zod'
import { searchTerm } from '~contract/common'
import { type ManagedAccount, managedAccountsApi } from '~contract/managed-accounts'
import type { AccountUser } from '~contract/managed-users'
import { matchesSearch } from '~shared/text'
import { useApi } from '~portal/api/use-api'
import { useConfirmedSave } from '~portal/domain/editing/use-confirmed-save'
import { useSetRole } from '~portal/domain/users/use-set-role'
import type { ExportColumn } from '~portal/lib/export/export-column'
import { formatInstant, MISSING } from '~portal/lib/format'
import { useKeptState } from '~portal/lib/kept-input'
import { pageParam, useUrlState } from '~portal/lib/use-url-state'
import { USER_EXPORT_COLUMNS } from '~portal/domain/users/user-labels'
import { Button, IconButton } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { SearchInput } from '~portal/ui/inputs/SearchInput'
import { Toolbar } from '~portal/ui/Layout'
import type { Column } from '~portal/ui/table/column'
import { PagedTable } from '~portal/ui/table/PagedTable'
import { ExportMenu } from '~portal/ui/table/ExportMenu'
import { RoleInput, ROLES_HINT, UserCell, UserStatusBadge } from '~portal/domain/users/UserParts'
import { EmptyState, Loaded, Skeleton } from '~portal/ui/ViewState'
import { AddUsersDialog } from './AddUsersDialog'
import { removeMember } from './member-writes'

const view = z.object({ userSearch: searchTerm.catch(''), page: pageParam })

const EXPORT_COLUMNS: ExportColumn<AccountUser>[] = [
  ...USER_EXPORT_COLUMNS,
  { heading: 'Role', value: (user) => user.externalRole },
]

function RoleCell({ user, accountId }: { user: AccountUser; accountId: string }): ReactNode {
  return (
    <RoleInput
      label={`Role of ${user.contactName}`}
      value={user.externalRole}
      onChange={useSetRole(user, accountId).run}
    />
  )
}

export function UsersTab({ account }: { account: ManagedAccount }): ReactNode {
  const members = useApi(managedAccountsApi.listAccountUsers, { body: { clientAccountId: account.id } })
  const [{ userSearch: search, page }, update] = useUrlState(view)
  const matching = (users: AccountUser[]): AccountUser[] =>
    search ? users.filter(({ contactName, email }) => matchesSearch(search, contactName, email)) : users
  const [isAdding, setAdding] = useKeptState('users dialog', false)
  const remove = useConfirmedSave((user: AccountUser) => removeMember(account.id, user), {
    title: ({ contactName }) => `Remove ${contactName}?`,
    consequence: () =>
      `They will no longer be a user of ${account.name}. They keep their sign-in and any other accounts.`,
    confirmLabel: 'Remove',
    done: ({ contactName }) => `${contactName} has been removed from the account`,
  })
  const columns: Column<AccountUser>[] = [
    { heading: 'Name', cell: (user) => <UserCell user={user} /> },
    { heading: 'Job title', cell: (user) => user.jobTitle ?? MISSING },
    { heading: 'Status', kind: 'short', cell: (user) => <UserStatusBadge user={user} /> },
    { heading: 'Last sign-in', kind: 'short', cell: (user) => formatInstant(user.lastSignInDate) },
    { heading: 'Role', kind: 'short', cell: (user) => <RoleCell user={user} accountId={account.id} /> },
    {
      heading: 'Actions',
      kind: 'actions',
      cell: (user) => (
        <IconButton label={`Remove ${user.contactName}`} icon={UserMinus} onPress={() => remove.ask(user)} />
      ),
    },
  ]
  const actions = members.data && (
    <>
      <ExportMenu
        name="Users"
        scope={{ account, ...(search && { filters: { Search: search } }) }}
        columns={EXPORT_COLUMNS}
        rows={matching(members.data)}
      />
      <Button variant="primary" icon={UserPlus} onPress={() => setAdding(true)}>
        Add users
      </Button>
    </>
  )
  return (
    <Card flush title="Users" description={ROLES_HINT} actions={actions}>
      <Toolbar>
        <SearchInput
          label="Search"
          placeholder="Name or e-mail address"
          value={search}
          onChange={(userSearch) => update({ userSearch })}
        />
      </Toolbar>
      <Loaded query={members} skeleton={<Skeleton inset height={360} />}>
        {(rows) => (
          <PagedTable
            label="Users of this account"
            columns={columns}
            rows={matching(rows)}
            page={page}
            onPage={(page) => update({ page })}
            rowKey={({ userId }) => userId}
            empty={
              rows.length > 0 ? (
                <EmptyState title="No users match">Try other words.</EmptyState>
              ) : (
                <EmptyState icon={Users} title="This account has no users yet">
                  Add users from its Salesforce contacts.
                </EmptyState>
              )
            }
          />
        )}
      </Loaded>
      {isAdding && members.data && (
        <AddUsersDialog account={account} members={members.data} onClose={() => setAdding(false)} />
      )}
      {remove.dialog}
    </Card>
  )
}
