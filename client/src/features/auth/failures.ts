import { errorMessage, hasCode, HttpError } from '~portal/lib/errors'

const STATUS_TEXTS: Record<number, string> = {
  403: 'The request has to contain a valid token',
  500: 'Your request has failed due to a unknown error of the server',
  503: 'Your request has failed due to a temporary failure of the server',
}

export const isUnknownUser = (error: unknown): boolean => hasCode(error, 'UserNotFoundException')

/** The pool uses this exception for a lockout and a disabled user too. Only its message tells them apart. */
export function isWrongPassword(error: unknown): boolean {
  return hasCode(error, 'NotAuthorizedException') && /incorrect username or password/i.test(errorMessage(error))
}

/** Our text for a catalogued status, otherwise the provider's message. */
export function failureText(error: unknown): string {
  if (hasCode(error, 'PasswordHistoryPolicyViolationException'))
    return 'Choose a password that you have not used before.'
  return (error instanceof HttpError && STATUS_TEXTS[error.status]) || errorMessage(error)
}

/** An unknown user reads the same as a wrong password, so that the page does not reveal who has access. */
export function signInFailureText(error: unknown): string {
  if (/temporary password has expired/i.test(errorMessage(error)))
    return 'Your temporary password has expired. Ask your relationship manager or support for a new invitation.'
  return isUnknownUser(error) || isWrongPassword(error) ? 'The username or password is incorrect' : failureText(error)
}

export const isTooLate = (error: unknown): boolean => /invalid session/i.test(errorMessage(error))

/** For a second factor's code. */
export function stepFailureText(error: unknown): string {
  if (isTooLate(error)) return 'This took too long. Go back and sign in again.'
  if (hasCode(error, 'CodeMismatchException', 'EnableSoftwareTokenMFAException'))
    return 'That code is not right. Check it and try again.'
  if (hasCode(error, 'ExpiredCodeException')) return 'That code has expired or was already used. Use the next one.'
  if (/temporarily locked/i.test(errorMessage(error))) return 'Too many wrong codes. Wait a few minutes and try again.'
  return failureText(error)
}

/** Why the pool would send an address no reset code. The pages keep these to themselves, since each tells who has access. */
export function isAboutTheUser(error: unknown): boolean {
  return (
    isUnknownUser(error) ||
    (hasCode(error, 'InvalidParameterException') && /verified email or phone/i.test(errorMessage(error))) ||
    (hasCode(error, 'NotAuthorizedException') && /is disabled|current state/i.test(errorMessage(error)))
  )
}
