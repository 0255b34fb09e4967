import type { ReactNode } from 'react'
import { type FieldValues, FormProvider, type UseFormReturn } from 'react-hook-form'
import { Button } from '../../../ui/Button'
import { Dialog } from '../../../ui/Dialog'
import { Form } from '../../../ui/form/Form'
import { Row } from '../../../ui/Layout'
import type { Submission } from '../fields/use-submission'

interface FormDialogProps<Values extends FieldValues> {
  title: string
  form: UseFormReturn<Values, unknown, Values>
  submission: Submission<Values>
  submitLabel?: string
  wide?: boolean
  onClose: () => void
  children: ReactNode
}

export function FormDialog<Values extends FieldValues>({
  form,
  submission,
  submitLabel = 'Save changes',
  children,
  ...dialog
}: FormDialogProps<Values>): ReactNode {
  return (
    <Dialog {...dialog}>
      <FormProvider {...form}>
        <Form form={form} onSubmit={submission.run}>
          {children}
          {submission.failure}
          <Row justify="end">
            <Button onPress={dialog.onClose}>Cancel</Button>
            <Button type="submit" variant="primary" isPending={submission.isPending}>
              {submitLabel}
            </Button>
          </Row>
        </Form>
      </FormProvider>
    </Dialog>
  )
}
