import type { ReactNode } from 'react'
import type { FieldValues, UseFormReturn } from 'react-hook-form'
import type { Action } from '~portal/lib/use-action'
import { Button } from '../Button'
import { Dialog } from '../Dialog'
import { Row } from '../Layout'
import { Form } from './Form'

interface FormDialogProps<Values extends FieldValues, Output> {
  title: string
  form: UseFormReturn<Values, unknown, Output>
  /** Its `message`, if it has one, shows above the buttons. */
  action: Action<[Output]> & { message?: ReactNode }
  submitLabel?: string
  wide?: boolean
  onClose: () => void
  children: ReactNode
}

export function FormDialog<Values extends FieldValues, Output>({
  form,
  action,
  submitLabel = 'Save changes',
  children,
  ...dialog
}: FormDialogProps<Values, Output>): ReactNode {
  return (
    <Dialog {...dialog} isBusy={action.isPending} hasInput={form.formState.isDirty}>
      <Form form={form} onSubmit={action.run}>
        {children}
        {action.message}
        <Row justify="end">
          <Button onPress={dialog.onClose} isDisabled={action.isPending}>
            Cancel
          </Button>
          <Button type="submit" variant="primary" isPending={action.isPending}>
            {submitLabel}
          </Button>
        </Row>
      </Form>
    </Dialog>
  )
}
