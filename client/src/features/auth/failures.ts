import { errorMessage, hasCode, HttpError } from '../../lib/errors'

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
  return (error instanceof HttpError && STATUS_TEXTS[error.status]) || errorMessage(error)
}

/** An unknown user reads the same as a wrong password, so that the page does not reveal who has access. */
export function signInFailureText(error: unknown): string {
  return isUnknownUser(error) || isWrongPassword(error) ? 'The username or password is incorrect' : failureText(error)
}
