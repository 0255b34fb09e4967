import { useState } from 'react'
import type { Uploads } from '~portal/api/use-uploads'
import { failureNotice } from '~portal/lib/failure-notice'
import { MESSAGES } from '~portal/lib/messages'
import { notify } from '~portal/lib/notices'
import { useSaving } from '~portal/lib/use-action'

export type Step = 'submit' | 'draft'

const OUTCOMES = {
  submit: { done: 'Your document has been submitted', failed: MESSAGES.notSubmitted('document') },
  draft: { done: 'Your draft has been saved', failed: MESSAGES.saveFailed },
}

export interface Sending<Values> {
  send: (step: Step, values: Values) => Promise<unknown>
  /** For a press of Submit, which a failed upload may hold before it gets to `send`. */
  checkFiles: () => void
  pending: Step | undefined
  /** Why the last press did nothing, for as long as that reason holds. */
  obstacle: string | undefined
}

/** Submits or saves a form with uploads. A draft needs no file. */
export function useSending<Values>(
  uploads: Uploads,
  savedFiles: number,
  perform: (step: Step, values: Values) => Promise<void>,
): Sending<Values> {
  const [step, setStep] = useState<Step>()
  const [lacksFile, setLacksFile] = useState(false)
  const hasNoFile = savedFiles + uploads.files.length === 0 && !uploads.isBusy
  if (lacksFile && !hasNoFile) setLacksFile(false)
  const action = useSaving(async (step: Step, values: Values) => {
    setStep(step)
    await perform(step, values).then(() => notify.success(OUTCOMES[step].done), failureNotice(OUTCOMES[step].failed))
  })
  return {
    async send(step, values) {
      const isRefused = step === 'submit' && hasNoFile
      setLacksFile(isRefused)
      if (!isRefused) await action.run(step, values)
    },
    checkFiles: () => setLacksFile(hasNoFile),
    pending: action.isPending ? step : undefined,
    obstacle: lacksFile ? 'Add a file before submitting.' : undefined,
  }
}
