import { Pencil, RefreshCw, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { accountsApi } from '~contract/accounts'
import { FULL_CROP } from '~contract/images'
import { type ManagedAccount, managedAccountsApi } from '~contract/managed-accounts'
import { call } from '~portal/api/call'
import { useApi } from '~portal/api/use-api'
import { write } from '~portal/api/write'
import { useSalesforceRefresh } from '~portal/domain/editing/use-salesforce-refresh'
import { useEditImage } from '~portal/domain/editing/use-edit-image'
import { formatDayOf } from '~portal/lib/format'
import { useKeptState } from '~portal/lib/kept-input'
import { Button } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { Facts } from '~portal/ui/Figure'
import { ImageEditor } from '~portal/ui/image/ImageEditor'
import { Muted, Row, Split, Stack } from '~portal/ui/Layout'
import { Loaded, Skeleton } from '~portal/ui/ViewState'
import { accountFacts, managerName, useManagers } from '../account-form'
import { readAccount } from '../account-reads'
import { DeleteAccountDialog } from './DeleteAccountDialog'
import { EditAccountDialog } from './EditAccountDialog'
import { SetUpCard } from './SetUpCard'

function LogoCard({ account: { id: clientAccountId, name } }: { account: ManagedAccount }): ReactNode {
  const query = useApi(accountsApi.getClientAccount, { body: { clientAccountId } })
  const editor = useEditImage({
    kind: 'logo',
    shown: query.data?.base64Logo,
    read: async () => (await call(accountsApi.getClientAccount, { body: { clientAccountId } })).base64Logo,
    write(uploadKey, evidence) {
      const body = { uploadKey, crop: FULL_CROP, clientAccountId }
      return write(managedAccountsApi.setAccountLogo, { body }, evidence, { about: `Logo of ${name}` })
    },
  })
  const isUnknown = query.data && query.data.base64Logo === undefined
  return (
    <Card
      title="Logo"
      description={
        isUnknown
          ? 'The server does not say whether there is one. A new logo replaces it.'
          : "Shown beside the account's name."
      }
    >
      <Loaded query={query} skeleton={<Skeleton height={96} />}>
        {() => <ImageEditor {...editor} name={name} />}
      </Loaded>
    </Card>
  )
}

export function OverviewTab({ account }: { account: ManagedAccount }): ReactNode {
  const [dialog, setDialog] = useKeptState<'edit' | 'delete' | undefined>('account dialog', undefined)
  const close = (): void => setDialog(undefined)
  const managerId = account.relationshipManagerId
  const colleagues = useManagers(Boolean(managerId) && !account.relationshipManagerName)
  const refresh = useSalesforceRefresh(
    {
      what: 'Account',
      shown: account,
      fields: ['name', 'accountType', 'country'],
      read: () => readAccount(account.id),
    },
    (evidence) =>
      write(managedAccountsApi.refreshAccount, { body: { clientAccountId: account.id } }, evidence, {
        about: account.name,
      }),
  )
  const actions = (
    <>
      <Button icon={RefreshCw} onPress={() => refresh.run()} isPending={refresh.isPending}>
        Refresh from Salesforce
      </Button>
      <Button icon={Pencil} onPress={() => setDialog('edit')}>
        Edit
      </Button>
    </>
  )
  return (
    <Split>
      <Stack gap={5}>
        <Card title="Details" description="A refresh replaces the name, segment and country." actions={actions}>
          <Facts
            items={[
              ...accountFacts(account, managerId && managerName(managerId, [account], colleagues.all)),
              { label: 'Created', value: formatDayOf(account.createdDate) },
            ]}
          />
        </Card>
        <SetUpCard account={account} onEdit={() => setDialog('edit')} />
      </Stack>
      <Stack gap={5}>
        <LogoCard account={account} />
        <Card title="Deletion">
          <Stack gap={3}>
            <Muted small>Removes the account for good, with the documents that no other account has.</Muted>
            <Row>
              <Button icon={Trash2} onPress={() => setDialog('delete')}>
                Delete account
              </Button>
            </Row>
          </Stack>
        </Card>
      </Stack>
      {dialog === 'edit' && <EditAccountDialog account={account} onClose={close} />}
      {dialog === 'delete' && <DeleteAccountDialog account={account} onClose={close} />}
    </Split>
  )
}
