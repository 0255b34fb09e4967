import { useState } from 'react'
import type { Uploads } from '../../../api/use-uploads'
import { failureNotice } from '../../../lib/failure-notice'
import { MESSAGES } from '../../../lib/messages'
import { notify } from '../../../lib/notices'
import { useAction } from '../../../lib/use-action'

export type Step = 'submit' | 'draft'

const OUTCOMES = {
  submit: { done: 'Your document has been submitted', failed: MESSAGES.notSubmitted('document') },
  draft: { done: 'Your draft has been saved', failed: MESSAGES.saveFailed },
}

export interface Sending<Values> {
  send: (step: Step, values: Values) => void
  pending: Step | undefined
  /** Why the last press did nothing, for as long as that reason holds. */
  obstacle: string | undefined
}

/** Submits or saves a form with uploads. A draft needs no file, but neither step may leave an upload behind. */
export function useSending<Values>(
  uploads: Uploads,
  savedFiles: number,
  perform: (step: Step, values: Values) => Promise<void>,
): Sending<Values> {
  const [step, setStep] = useState<Step>()
  const [refusal, setRefusal] = useState<string>()
  const action = useAction(async (step: Step, values: Values) => {
    setStep(step)
    await perform(step, values).then(() => notify.success(OUTCOMES[step].done), failureNotice(OUTCOMES[step].failed))
  })

  function obstacleTo(step: Step): string | undefined {
    if (uploads.isBusy) return 'Wait until the upload has finished, or cancel it.'
    if (step === 'draft') return undefined
    if (uploads.files.length + savedFiles === 0) return 'Add a file before submitting.'
    // A client cannot add to what has been submitted.
    return uploads.hasFailedTransfer ? 'Retry or remove the file that did not arrive.' : undefined
  }

  if (refusal && refusal !== obstacleTo('submit')) setRefusal(undefined)
  return {
    send(step, values) {
      const obstacle = obstacleTo(step)
      setRefusal(obstacle)
      if (!obstacle) void action.run(step, values)
    },
    pending: action.isPending ? step : undefined,
    obstacle: refusal,
  }
}
