import type { ReactNode } from 'react'
import * as z from 'zod'
import type { DocumentSummary } from '~contract/documents'
import { freeText, SUBMISSION_LIMITS } from '~contract/submissions'
import { useAccount } from '~portal/domain/accounts/account'
import { useSave } from '~portal/domain/editing/use-save'
import { reminder } from '~portal/domain/requests/requests'
import { countOf } from '~portal/lib/format'
import { MESSAGES } from '~portal/lib/messages'
import { Field } from '~portal/ui/form/Field'
import { FormDialog } from '~portal/ui/form/FormDialog'
import { useZodForm } from '~portal/ui/form/use-zod-form'
import { TextInput } from '~portal/ui/inputs/TextInput'

const schema = z.object({ reminderText: freeText })

export default function ReminderDialog({
  requests,
  onClose,
}: {
  requests: DocumentSummary[]
  onClose: () => void
}): ReactNode {
  const account = useAccount()
  const form = useZodForm(schema, { reminderText: '' })
  const send = useSave(({ reminderText }: z.output<typeof schema>) => reminder(account, reminderText), {
    form,
    done: 'Reminder has been emailed to client',
    failed: MESSAGES.notSubmitted('reminder'),
    onSaved: onClose,
  })

  return (
    <FormDialog title="Send a reminder" submitLabel="Send" form={form} action={send} onClose={onClose}>
      <p>
        {account.name} has {countOf(requests.length, 'open request')}. Each of its users gets an e-mail with links to
        those that they can answer.
      </p>
      <Field control={form.control} name="reminderText">
        {(field) => (
          <TextInput {...field} label="Personal message (optional)" rows={4} limit={SUBMISSION_LIMITS.text} />
        )}
      </Field>
    </FormDialog>
  )
}
