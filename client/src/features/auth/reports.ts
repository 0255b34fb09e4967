import { authenticationApi, MAX_REPORT_LENGTH } from '~contract/authentication'
import { call } from '~portal/api/call'
import { HttpError } from '~portal/lib/errors'
import { notify } from '~portal/lib/notices'
import { failureText, isUnknownUser } from './failures'

// No page waits for a report, so a slow or failing one never holds up the user.

export function reportFailure(email: string, error: unknown): void {
  const status = error instanceof HttpError ? error.status : 0
  const message = isUnknownUser(error) ? 'UserNotFound' : failureText(error).slice(0, MAX_REPORT_LENGTH)
  call(authenticationApi.reportAuthenticationFailure, { body: { email, status, message } }, { keepalive: true }).catch(
    (cause: unknown) =>
      // The user is already looking at the failure that matters to them.
      console.warn('A failed sign-in could not be reported.', cause),
  )
}

/** 200 is success, 404 a wrong current password, and 500 anything else. */
export function reportPasswordUpdate(userName: string, status: 200 | 404 | 500): void {
  call(authenticationApi.confirmPasswordUpdate, { body: { userName, status } }, { keepalive: true }).catch(
    (cause: unknown) => {
      if (status === 200)
        notify.warning(
          'Your new password works, but we could not record the change. You may be asked to change it again.',
        )
      else console.warn('A failed password update could not be reported.', cause)
    },
  )
}
