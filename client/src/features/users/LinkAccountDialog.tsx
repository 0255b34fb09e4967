import { type ReactNode, useState } from 'react'
import * as z from 'zod'
import { externalRole } from '~contract/common'
import type { UserRecord } from '~contract/managed-users'
import { AccountInput } from '~portal/domain/accounts/AccountInput'
import { useSave } from '~portal/domain/editing/use-save'
import { warnOfDisabled } from '~portal/domain/users/disabled-users'
import { useViewer, worksIn } from '~portal/domain/users/viewer'
import { ROLE_DESCRIPTIONS } from '~portal/domain/users/user-labels'
import { Field } from '~portal/ui/form/Field'
import { FormDialog } from '~portal/ui/form/FormDialog'
import { useZodForm } from '~portal/ui/form/use-zod-form'
import { RadioInput } from '~portal/ui/inputs/RadioInput'
import { setLink } from './link-write'

const schema = z.object({ accountId: z.string().min(1, 'Choose an account'), role: externalRole })
const ROLES = externalRole.options.map((role) => ({ value: role, label: role, detail: ROLE_DESCRIPTIONS[role] }))

export function LinkAccountDialog({ user, onClose }: { user: UserRecord; onClose: () => void }): ReactNode {
  const viewer = useViewer()
  // The chosen account stays on offer if it is linked meanwhile.
  const [earlier] = useState(user.clientAccounts)
  const accounts = viewer.selectableAccounts.filter(
    ({ id, region }) => worksIn(viewer, region) && !earlier.some((linked) => linked.id === id),
  )
  const form = useZodForm(schema, { accountId: '', role: 'General' })
  const save = useSave(({ accountId, role }: z.output<typeof schema>) => setLink(user.userId, accountId, role), {
    form,
    done: 'The account has been linked',
    onSaved() {
      warnOfDisabled([user])
      onClose()
    },
  })
  return (
    <FormDialog
      title={`Link an account to ${user.contactName}`}
      submitLabel="Link account"
      form={form}
      action={save}
      onClose={onClose}
    >
      <Field control={form.control} name="accountId">
        {(field) => <AccountInput {...field} accounts={accounts} />}
      </Field>
      <Field control={form.control} name="role">
        {(field) => <RadioInput {...field} label="Role" options={ROLES} />}
      </Field>
    </FormDialog>
  )
}
