import type { ReactNode } from 'react'
import * as z from 'zod'
import type { DocumentSummary } from '~contract/documents'
import { freeText, SUBMISSION_LIMITS, submissionsApi } from '~contract/submissions'
import { useWrite } from '~portal/api/use-write'
import { useAccount } from '~portal/domain/accounts/account'
import { failureNotice } from '~portal/lib/failure-notice'
import { countOf } from '~portal/lib/format'
import { MESSAGES } from '~portal/lib/messages'
import { notify } from '~portal/lib/notices'
import { useAction } from '~portal/lib/use-action'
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
  const { id: clientId, name } = useAccount()
  const write = useWrite()
  const form = useZodForm(schema, { reminderText: '' })
  const send = useAction(
    async ({ reminderText }: z.output<typeof schema>) => {
      await write(
        submissionsApi.sendReminder,
        { body: { clientId, reminderText, isReminderText: reminderText !== '' } },
        'none',
      )
      notify.success('Reminder has been emailed to client')
      onClose()
    },
    failureNotice(MESSAGES.notSubmitted('reminder')),
  )

  return (
    <FormDialog title="Send a reminder" submitLabel="Send" form={form} action={send} onClose={onClose}>
      <p>
        {name} has {countOf(requests.length, 'open request')}. Each of its users gets an e-mail with links to those that
        they can answer.
      </p>
      <Field control={form.control} name="reminderText">
        {(field) => (
          <TextInput {...field} label="Personal message (optional)" rows={4} limit={SUBMISSION_LIMITS.text} />
        )}
      </Field>
    </FormDialog>
  )
}
