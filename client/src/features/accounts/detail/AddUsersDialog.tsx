import { type ReactNode, useState } from 'react'
import * as z from 'zod'
import type { ManagedAccount } from '~contract/managed-accounts'
import type { AccountUser } from '~contract/managed-users'
import { chosenContacts, salesforceApi } from '~contract/salesforce'
import { useApi } from '~portal/api/use-api'
import { useSave } from '~portal/domain/editing/use-save'
import { countOf } from '~portal/lib/format'
import { Field } from '~portal/ui/form/Field'
import { FormDialog } from '~portal/ui/form/FormDialog'
import { useZodForm } from '~portal/ui/form/use-zod-form'
import { Muted } from '~portal/ui/Layout'
import { Loaded } from '~portal/ui/ViewState'
import { ContactPicker } from '../ContactPicker'
import { warnOfDisabledNewcomers } from '../disabled-newcomers'
import { addMembers } from './member-writes'

const schema = z.object({ add: chosenContacts.min(1, 'Choose at least one contact') })

interface AddUsersDialogProps {
  account: ManagedAccount
  members: AccountUser[]
  onClose: () => void
}

export function AddUsersDialog({ account, members, onClose }: AddUsersDialogProps): ReactNode {
  const contacts = useApi(salesforceApi.listSalesforceContacts, { body: { clientAccountId: account.id } })
  // A chosen contact stays on offer if they are added meanwhile.
  const [earlier] = useState(members)
  const form = useZodForm(schema, { add: [] })
  const save = useSave(({ add }: z.output<typeof schema>) => addMembers(account, add), {
    form,
    done: ({ add }) => `${countOf(add.length, 'user has', 'users have')} been added`,
    onSaved() {
      void warnOfDisabledNewcomers(account.id, earlier)
      onClose()
    },
  })
  return (
    <FormDialog
      wide
      title={`Add users to ${account.name}`}
      submitLabel="Add users"
      form={form}
      action={save}
      onClose={onClose}
    >
      <Muted>These are its other contacts in Salesforce. A new user is sent a temporary password straight away.</Muted>
      <Loaded query={contacts}>
        {(all) => (
          <Field control={form.control} name="add">
            {(field) => (
              <ContactPicker
                {...field}
                contacts={all.filter(({ userId }) => !earlier.some((member) => member.userId === userId))}
              />
            )}
          </Field>
        )}
      </Loaded>
    </FormDialog>
  )
}
