import { Contact } from 'lucide-react'
import type { ReactNode } from 'react'
import type { ExternalRole } from '~contract/common'
import type { ChosenContacts, SalesforceContact } from '~contract/salesforce'
import { MISSING } from '~portal/lib/format'
import { Alert } from '~portal/ui/Alert'
import { Badge } from '~portal/ui/Badge'
import { Card } from '~portal/ui/Card'
import type { Column } from '~portal/ui/table/column'
import { PagedTable } from '~portal/ui/table/PagedTable'
import { NameCell, RoleInput } from '~portal/domain/users/UserParts'
import { EmptyState } from '~portal/ui/ViewState'

interface ContactPickerProps {
  contacts: SalesforceContact[]
  value: ChosenContacts
  onChange: (value: ChosenContacts) => void
  error?: string
}

export const CONTACT_COLUMNS: Column<SalesforceContact>[] = [
  { heading: 'Contact', cell: ({ contactName, email }) => <NameCell name={contactName} detail={email} /> },
  { heading: 'Job title', cell: ({ jobTitle }) => jobTitle ?? MISSING },
  {
    heading: 'Portal',
    kind: 'short',
    cell: ({ userId }) => (userId ? <Badge>Already a user</Badge> : <Badge tone="info">New user</Badge>),
  },
]

/** Ticks Salesforce contacts, each with a role. Choosing a role ticks the contact too. */
export function ContactPicker({ contacts, value, onChange, error }: ContactPickerProps): ReactNode {
  const roles = new Map(value.map(({ contactId, externalRole }) => [contactId, externalRole]))
  const roleOf = (contactId: string): ExternalRole => roles.get(contactId) ?? 'General'
  const roleColumn: Column<SalesforceContact> = {
    heading: 'Role',
    kind: 'short',
    cell: ({ contactId, contactName }) => (
      <RoleInput
        label={`Role of ${contactName}`}
        value={roleOf(contactId)}
        onChange={(externalRole) =>
          onChange([...value.filter((other) => other.contactId !== contactId), { contactId, externalRole }])
        }
      />
    ),
  }
  return (
    <>
      {error && <Alert tone="negative">{error}</Alert>}
      <Card flush>
        <PagedTable
          label="Salesforce contacts"
          columns={[...CONTACT_COLUMNS, roleColumn]}
          rows={contacts}
          rowKey={({ contactId }) => contactId}
          selection={{
            keys: new Set(roles.keys()),
            onChange: (ids) => onChange([...ids].map((contactId) => ({ contactId, externalRole: roleOf(contactId) }))),
            describe: ({ contactName }) => contactName,
          }}
          empty={
            <EmptyState icon={Contact} title="There are no contacts to add">
              Add people to this account in Salesforce, and they can be invited here.
            </EmptyState>
          }
        />
      </Card>
    </>
  )
}
