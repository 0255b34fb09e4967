import type { ReactNode } from 'react'
import { type FieldValues, FormProvider, type UseFormReturn } from 'react-hook-form'
import { Button, ButtonLink } from '../../../ui/Button'
import { Form } from '../../../ui/form/Form'
import { LeaveWarning } from '../../../ui/form/LeaveWarning'
import { Row } from '../../../ui/Layout'
import type { FormFile } from '../fields/FileField'
import type { Submission } from '../fields/use-submission'

/** Only these are sent, so that a save does not undo what a colleague changed meanwhile. */
export function changesBetween<Values extends object>(before: Values, after: Values): Partial<Values> {
  const changed = Object.entries(after).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(before[name as keyof Values]),
  )
  return Object.fromEntries(changed) as Partial<Values>
}

interface EditFormProps<Values extends FieldValues> {
  form: UseFormReturn<Values, unknown, Values>
  file: FormFile
  submission: Submission<Values>
  cancelTo: string
  children: ReactNode
}

export function EditForm<Values extends FieldValues>({
  form,
  file,
  submission,
  cancelTo,
  children,
}: EditFormProps<Values>): ReactNode {
  return (
    <FormProvider {...form}>
      <Form form={form} onSubmit={(values) => file.check() && submission.run(values)}>
        {children}
        {submission.failure}
        <Row justify="end">
          <ButtonLink variant="quiet" to={cancelTo}>
            Cancel
          </ButtonLink>
          <Button type="submit" variant="primary" isPending={submission.isPending}>
            Save changes
          </Button>
        </Row>
      </Form>
      <LeaveWarning when={form.formState.isDirty || file.isInUse} />
    </FormProvider>
  )
}
