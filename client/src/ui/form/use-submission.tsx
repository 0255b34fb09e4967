import { type ReactNode, useEffect, useState } from 'react'
import type { FieldValues, UseFormReturn } from 'react-hook-form'
import { errorMessage } from '~portal/lib/errors'
import { type Action, useSaving } from '~portal/lib/use-action'
import { Alert } from '../Alert'

export interface Submission<Output> extends Action<[Output]> {
  /** The last failure with its cause. It stays until the input changes, since a notice fades before a long one is read. */
  failure: ReactNode
}

/** What a form does with its values. */
export function useSubmission<Values extends FieldValues, Output>(
  form: UseFormReturn<Values, unknown, Output>,
  failedText: string,
  perform: (values: Output) => Promise<unknown>,
  /** Returns true for a failure that it has shown itself, such as at a field. */
  showsFailure?: (error: unknown) => boolean,
): Submission<Output> {
  const [cause, setCause] = useState<string>()
  useEffect(
    () => form.subscribe({ formState: { values: true }, callback: ({ name }) => name && setCause(undefined) }),
    [form],
  )
  const action = useSaving(
    (values: Output) => {
      setCause(undefined)
      return perform(values)
    },
    (error) => showsFailure?.(error) || setCause(errorMessage(error)),
  )
  return {
    ...action,
    failure: cause && (
      <Alert tone="negative" title={failedText}>
        {cause}
      </Alert>
    ),
  }
}
