import { type ReactNode, useEffect } from 'react'
import { useBlocker } from 'react-router-dom'
import { ConfirmDialog } from '../Dialog'

/** Navigate with this after saving, and the warning lets it pass. The browser's Back then skips the finished form. */
export const AFTER_SAVING = { state: { saved: true }, replace: true }

/** Asks before input or an upload is lost. The router allows one on a page at a time. */
export function LeaveWarning({ when }: { when: boolean }): ReactNode {
  const blocker = useBlocker(
    ({ currentLocation, nextLocation, historyAction }) =>
      when &&
      currentLocation.pathname !== nextLocation.pathname &&
      (String(historyAction) === 'POP' || !(nextLocation.state as { saved?: boolean } | null)?.saved),
  )
  useEffect(() => {
    if (!when) return
    const warn = (event: BeforeUnloadEvent): void => event.preventDefault()
    window.addEventListener('beforeunload', warn)
    return () => window.removeEventListener('beforeunload', warn)
  }, [when])

  if (blocker.state !== 'blocked') return null
  return (
    <ConfirmDialog
      title="Leave this page?"
      confirmLabel="Leave"
      cancelLabel="Stay"
      onConfirm={() => blocker.proceed()}
      onClose={() => blocker.reset()}
    >
      What you entered has not been saved, and any upload that is under way will stop.
    </ConfirmDialog>
  )
}
