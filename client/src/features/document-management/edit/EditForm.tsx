import type { ReactNode } from 'react'
import { type FieldValues, FormProvider, type UseFormReturn } from 'react-hook-form'
import { useUnsavedInput } from '~portal/lib/unsaved'
import { Button, ButtonLink } from '~portal/ui/Button'
import { Form } from '~portal/ui/form/Form'
import type { Submission } from '~portal/ui/form/use-submission'
import { Row } from '~portal/ui/Layout'
import type { FormFile } from '../fields/FileField'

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
  useUnsavedInput(form.formState.isDirty || file.isInUse)
  return (
    <FormProvider {...form}>
      <Form form={form} onSubmit={submission.run}>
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
    </FormProvider>
  )
}
