import { type ReactNode, useEffect } from 'react'
import { type BlockerFunction, useBlocker } from 'react-router-dom'
import { useStore } from '~portal/lib/store'
import { formsInDoubt, formsWithInput, heldDeparture, pendingWrites } from '~portal/lib/unsaved'
import { Button } from '../Button'
import { ConfirmDialog, Dialog } from '../Dialog'
import { Row } from '../Layout'

/** Navigate with this after saving, and the warning lets it pass. The browser's Back then skips the finished form. */
export const AFTER_SAVING = { state: { saved: true }, replace: true }

const losesInput: BlockerFunction = ({ currentLocation: from, nextLocation: to, historyAction }) => {
  if (formsWithInput.get() === 0) return false
  // Back may lead to another tab of the same page, which closes this one's dialog.
  if (String(historyAction) === 'POP') return from.pathname !== to.pathname || from.search !== to.search
  return from.pathname !== to.pathname && !(to.state as { saved?: boolean } | null)?.saved
}

interface WarningProps {
  title: string
  leaveLabel: string
  onLeave: () => void
  onStay: () => void
}

function Warning({ title, leaveLabel, onLeave, onStay }: WarningProps): ReactNode {
  const hasInput = useStore(formsWithInput) > 0
  const isInDoubt = useStore(formsInDoubt) > 0
  const isSaving = useStore(pendingWrites).length > 0
  useEffect(() => {
    if (!hasInput) onLeave()
  })
  if (!hasInput) return null
  // Leaving would not stop the save, and would leave nowhere to show a failure.
  if (isSaving) {
    return (
      <Dialog title="Your changes are being saved" role="alertdialog" onClose={onStay}>
        <p>You can leave as soon as the server has answered.</p>
        <Row justify="end">
          <Button onPress={onStay}>Stay</Button>
        </Row>
      </Dialog>
    )
  }
  return (
    <ConfirmDialog title={title} confirmLabel={leaveLabel} cancelLabel="Stay" onConfirm={onLeave} onClose={onStay}>
      {isInDoubt
        ? 'It is not known whether what you entered was saved. Check before you send it again.'
        : 'What you entered has not been saved, and any upload that is under way will stop.'}
    </ConfirmDialog>
  )
}

/** Asks before the input of `useUnsavedInput` is lost. The portal has one, as the router allows no more. */
export function LeaveWarning(): ReactNode {
  const blocker = useBlocker(losesInput)
  const departure = useStore(heldDeparture)
  const stay = (): void => heldDeparture.set(undefined)
  // It is not for whoever signs in next.
  useEffect(() => () => heldDeparture.set(undefined), [])

  function depart(): void {
    const leave = heldDeparture.get()
    stay()
    leave?.()
  }

  if (departure) return <Warning title="Sign out?" leaveLabel="Sign out" onLeave={depart} onStay={stay} />
  if (blocker.state !== 'blocked') return null
  return <Warning title="Leave this page?" leaveLabel="Leave" onLeave={blocker.proceed} onStay={blocker.reset} />
}
