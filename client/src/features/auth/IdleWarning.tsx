import { type ReactNode, useEffect, useState } from 'react'
import { markActive, watchIdleTime } from '~portal/api/idle'
import { signOut } from '~portal/api/sign-out'
import { countOf } from '~portal/lib/format'
import { departSafely } from '~portal/lib/unsaved'
import { Button } from '~portal/ui/Button'
import { Dialog } from '~portal/ui/Dialog'
import { Row } from '~portal/ui/Layout'

export function IdleWarning({ limitMinutes }: { limitMinutes: number }): ReactNode {
  const [seconds, setSeconds] = useState<number>()
  useEffect(() => watchIdleTime(limitMinutes * 60_000, setSeconds), [limitMinutes])
  if (seconds === undefined) return null

  function stay(): void {
    markActive()
    setSeconds(undefined)
  }
  function leave(): void {
    stay()
    void departSafely(signOut)
  }
  return (
    <Dialog title="Are you still there?" role="alertdialog" onClose={stay}>
      <p role="timer">{`For your security, you will be signed out in ${countOf(seconds, 'second')}.`}</p>
      <Row justify="end">
        <Button onPress={leave}>Sign out</Button>
        <Button variant="primary" onPress={stay}>
          Stay signed in
        </Button>
      </Row>
    </Dialog>
  )
}
