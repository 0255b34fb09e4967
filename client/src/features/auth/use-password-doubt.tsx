import { type ReactNode, useState } from 'react'
import { leavesDoubt } from '~portal/api/evidence'
import { Alert } from '~portal/ui/Alert'

interface PasswordDoubt {
  /** Passes on the outcome of a call that sets a password. */
  watch: <Result>(sending: Promise<Result>) => Promise<Result>
  /** It stays, since a next try may be refused just because this one went through. */
  note: ReactNode
}

/** No call reads a password back, so after a lost reply the user is told that either may hold. */
export function usePasswordDoubt(): PasswordDoubt {
  const [isInDoubt, setInDoubt] = useState(false)
  return {
    watch(sending) {
      const wasOnline = navigator.onLine
      return sending.catch((error: unknown) => {
        if (wasOnline && leavesDoubt(error)) setInDoubt(true)
        throw error
      })
    },
    note: isInDoubt && (
      <Alert tone="warning" title="It is not known whether your password was changed">
        The server did not confirm it. If trying again is refused, it went through: sign in with the new password.
      </Alert>
    ),
  }
}
