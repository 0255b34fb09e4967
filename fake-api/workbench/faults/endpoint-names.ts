import { badRequest } from '../../world/errors'
import type { NewFault } from '../control/schemas'
import { didYouMean } from '../../../client/shared/similar-name'

/** They share one route, and differ by a header. */
export const POOL_OPERATIONS = [
  'InitiateAuth',
  'RespondToAuthChallenge',
  'ForgotPassword',
  'ConfirmForgotPassword',
  'ChangePassword',
  'GetUser',
  'GlobalSignOut',
  'RevokeToken',
]

/** A misspelt name would give a fault that never fires. */
export function checkEndpoint(names: Set<string>, { match: { endpoint } }: NewFault, where = ''): void {
  if (endpoint === undefined || names.has(endpoint)) return
  throw badRequest(
    `${where}match.endpoint: There is no endpoint '${endpoint}'. ${didYouMean(endpoint, names) ?? 'GET /endpoints lists them.'}`,
  )
}
