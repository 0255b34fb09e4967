import type { ReactNode } from 'react'
import type { FieldValues, UseFormReturn } from 'react-hook-form'
import { Stack } from '../Layout'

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
  return (
    <form noValidate onSubmit={form.handleSubmit((values) => onSubmit(values))}>
      <Stack>{children}</Stack>
    </form>
  )
}
