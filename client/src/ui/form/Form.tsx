import { type ReactNode, type SubmitEvent, useState } from 'react'
import { type FieldValues, FormProvider, type UseFormReturn } from 'react-hook-form'
import { Stack } from '../Layout'
import { Objections, ObjectionsContext } from './objections'

interface FormProps<Values extends FieldValues, Output> {
  form: UseFormReturn<Values, unknown, Output>
  /** Pass an action's `run`, which also makes a double click submit once. */
  onSubmit: (values: Output) => unknown
  children: ReactNode
}

export function Form<Values extends FieldValues, Output>({
  form,
  onSubmit,
  children,
}: FormProps<Values, Output>): ReactNode {
  const [objections] = useState(() => new Objections())

  function submit(event: SubmitEvent): void {
    event.preventDefault()
    // React also hands on the submission of a form in a dialog that this one opened.
    if (event.target === event.currentTarget && objections.letPass())
      void form.handleSubmit((values) => onSubmit(values))()
  }

  return (
    <form noValidate onSubmit={submit}>
      <ObjectionsContext value={objections}>
        <FormProvider {...form}>
          <Stack>{children}</Stack>
        </FormProvider>
      </ObjectionsContext>
    </form>
  )
}
