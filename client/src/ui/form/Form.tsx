import { type ReactNode, type SubmitEvent, useState } from 'react'
import type { FieldValues, UseFormReturn } from 'react-hook-form'
import { Stack } from '../Layout'
import { Holds, HoldsContext } from './holds'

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
  const [holds] = useState(() => new Holds())

  function submit(event: SubmitEvent): void {
    event.preventDefault()
    // React also hands on the submission of a form in a dialog that this one opened.
    if (event.target === event.currentTarget && holds.letPass()) void form.handleSubmit((values) => onSubmit(values))()
  }

  return (
    <form noValidate onSubmit={submit}>
      <HoldsContext value={holds}>
        <Stack>{children}</Stack>
      </HoldsContext>
    </form>
  )
}
