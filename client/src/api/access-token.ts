import { HttpError } from '~portal/lib/errors'
import { freshSession, refreshSession } from './refresh'
import { callUserPool } from './user-pool'

/** The pool uses one exception for a bad token and for a wrong password. Only its message tells them apart. */
function isTokenRefusal(error: unknown): boolean {
  return error instanceof HttpError && /access token/i.test(error.serverMessage ?? '')
}

/** A user pool operation on behalf of the signed-in user. If the token is refused, it refreshes and repeats once. */
export async function callUserPoolAsUser(operation: string, input: object = {}): Promise<unknown> {
  const current = await freshSession()
  try {
    return await callUserPool(operation, { ...input, AccessToken: current.accessToken })
  } catch (error) {
    if (!isTokenRefusal(error)) throw error
    return callUserPool(operation, { ...input, AccessToken: (await refreshSession(current)).accessToken })
  }
}
