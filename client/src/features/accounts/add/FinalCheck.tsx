import type { ReactNode } from 'react'
import type { ChosenContacts, SalesforceContact } from '~contract/salesforce'
import { countOf } from '~portal/lib/format'
import { Alert } from '~portal/ui/Alert'
import { Card } from '~portal/ui/Card'
import { Facts } from '~portal/ui/Figure'
import { DataTable } from '~portal/ui/table/DataTable'
import { accountFacts, accountForm, type AccountValues, useManagers } from '../account-form'
import { CONTACT_COLUMNS } from '../ContactPicker'

interface FinalCheckProps {
  values: AccountValues & { users: ChosenContacts }
  contacts: SalesforceContact[]
}

export function FinalCheck({ values, contacts }: FinalCheckProps): ReactNode {
  const manager = useManagers().managers.find(({ userId }) => userId === values.relationshipManagerId)
  const roles = new Map(values.users.map(({ contactId, externalRole }) => [contactId, externalRole]))
  const chosen = contacts.filter(({ contactId }) => roles.has(contactId))
  const newcomers = chosen.filter(({ userId }) => !userId).length
  const asStored = accountForm.safeParse(values).data ?? values
  return (
    <>
      <Facts items={accountFacts(asStored, manager?.contactName)} />
      {chosen.length > 0 && (
        <Card flush>
          <DataTable
            label="Users to add"
            columns={[
              ...CONTACT_COLUMNS,
              { heading: 'Role', kind: 'short', cell: ({ contactId }) => roles.get(contactId) },
            ]}
            rows={chosen}
            rowKey={({ contactId }) => contactId}
            empty={null}
          />
        </Card>
      )}
      <Alert>
        {newcomers > 0
          ? `${countOf(newcomers, 'new user')} will be sent a temporary password straight away.`
          : 'No invitations will be sent.'}{' '}
        You can change the users, the widgets and the logo afterwards.
      </Alert>
    </>
  )
}
