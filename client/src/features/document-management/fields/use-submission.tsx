import { type ReactNode, useEffect, useState } from 'react'
import type { FieldValues, UseFormReturn } from 'react-hook-form'
import { documentsApi } from '../../../../contract/documents'
import { submissionsApi } from '../../../../contract/submissions'
import { useReload } from '../../../api/use-api'
import { errorMessage } from '../../../lib/errors'
import { type Action, useAction } from '../../../lib/use-action'
import { Alert } from '../../../ui/Alert'

export interface Submission<Values> extends Action<[Values]> {
  /** The last failure with its cause. It stays until the input changes, since a notice fades before a long one is read. */
  failure: ReactNode
}

export function useSubmission<Values extends FieldValues>(
  form: UseFormReturn<Values, unknown, Values>,
  failedText: string,
  perform: (values: Values) => Promise<unknown>,
): Submission<Values> {
  const reload = useReload()
  const [cause, setCause] = useState<string>()
  useEffect(
    () => form.subscribe({ formState: { values: true }, callback: ({ name }) => name && setCause(undefined) }),
    [form],
  )
  const action = useAction(
    async (values: Values) => {
      setCause(undefined)
      await perform(values)
      // A list that was read moments ago would otherwise be shown again as it was.
      void reload(documentsApi.listDocuments, submissionsApi.getRequestTotal)
    },
    (error) => setCause(errorMessage(error)),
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
