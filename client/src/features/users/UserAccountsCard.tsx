import { Link2, Unlink } from 'lucide-react'
import type { ReactNode } from 'react'
import type { LinkedAccount, UserRecord } from '~contract/managed-users'
import { wasSent } from '~shared/reading/left-out'
import { useConfirmedSave } from '~portal/domain/editing/use-confirmed-save'
import { useSetRole } from '~portal/domain/users/use-set-role'
import { countOf } from '~portal/lib/format'
import { isPositive } from '~portal/lib/arithmetic'
import { useKeptState } from '~portal/lib/kept-input'
import { links } from '~portal/lib/links'
import { Button, IconButton } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import type { Column } from '~portal/ui/table/column'
import { PagedTable } from '~portal/ui/table/PagedTable'
import { NameCell, RoleInput, ROLES_HINT } from '~portal/domain/users/UserParts'
import { EmptyState } from '~portal/ui/ViewState'
import { setLink } from './link-write'
import { LinkAccountDialog } from './LinkAccountDialog'

function RoleCell({ user, account }: { user: UserRecord; account: LinkedAccount }): ReactNode {
  return (
    <RoleInput
      label={`Role in ${account.name}`}
      value={account.externalRole}
      onChange={useSetRole(user, account.id).run}
    />
  )
}

export function UserAccountsCard({ user }: { user: UserRecord }): ReactNode {
  const [isLinking, setLinking] = useKeptState('link dialog', false)
  const unlink = useConfirmedSave(({ id }: LinkedAccount) => setLink(user.userId, id, null), {
    title: ({ name }) => `Unlink ${name}?`,
    consequence: () => `${user.contactName} will no longer be a user of this account.`,
    confirmLabel: 'Unlink',
    done: 'The account has been unlinked',
  })
  const columns: Column<LinkedAccount>[] = [
    {
      heading: 'Account',
      kind: 'prose',
      cell: ({ id, name, mandateCode }) => <NameCell name={name} detail={mandateCode} to={links.portalAccount(id)} />,
    },
    { heading: 'Region', kind: 'short', cell: ({ region }) => region },
    { heading: 'Role', kind: 'short', cell: (account) => <RoleCell user={user} account={account} /> },
    {
      heading: 'Actions',
      kind: 'actions',
      cell: (account) => (
        <IconButton label={`Unlink ${account.name}`} icon={Unlink} onPress={() => unlink.ask(account)} />
      ),
    },
  ]
  const outside = user.totalAccessOutsideRegion
  return (
    <Card
      flush
      title="Portal accounts"
      description={
        isPositive(outside) ? `Also linked to ${countOf(outside, 'account')} outside your regions.` : ROLES_HINT
      }
      actions={
        <Button icon={Link2} onPress={() => setLinking(true)}>
          Link an account
        </Button>
      }
    >
      <PagedTable
        label="Linked accounts"
        columns={columns}
        rows={user.clientAccounts}
        rowKey={({ id }) => id}
        empty={
          <EmptyState title={wasSent(user.clientAccounts) ? 'No linked accounts' : 'The linked accounts are not known'}>
            {user.isAdmin || user.isContributor
              ? 'Staff reach the accounts of their regions without a link.'
              : 'Link one to give this user a dashboard.'}
          </EmptyState>
        }
      />
      {isLinking && <LinkAccountDialog user={user} onClose={() => setLinking(false)} />}
      {unlink.dialog}
    </Card>
  )
}
