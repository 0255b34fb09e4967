import { badRequest } from '../../world/errors'
import type { NewFault } from '../control/schemas'
import { didYouMean } from '../../../client/shared/similar-name'

/** A misspelt name would give a fault that never fires. */
export function checkEndpoint(names: Set<string>, { match: { endpoint } }: NewFault, where = ''): void {
  if (endpoint === undefined || names.has(endpoint)) return
  throw badRequest(
    `${where}match.endpoint: There is no endpoint '${endpoint}'. ${didYouMean(endpoint, names) ?? 'GET /endpoints lists them.'}`,
  )
}
