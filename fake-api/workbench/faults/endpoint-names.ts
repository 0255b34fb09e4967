import { endpoints } from '../../../client/contract'
import type { Endpoint } from '../../../client/contract/endpoint'
import { badRequest } from '../../world/errors'
import type { NewFault } from '../control/schemas'
import { didYouMean } from '../../../client/shared/similar-name'

const BY_NAME = new Map<string | undefined, Endpoint>(endpoints.map((endpoint) => [endpoint.name, endpoint]))

/** Undefined for a call outside the contract, such as one to the user pool or to storage. */
export const endpointNamed = (name: string | undefined): Endpoint | undefined => BY_NAME.get(name)

/** A misspelt name would give a fault that never fires. */
export function checkEndpoint(names: Set<string>, { match: { endpoint } }: NewFault, where = ''): void {
  if (endpoint === undefined || names.has(endpoint)) return
  throw badRequest(
    `${where}match.endpoint: There is no endpoint '${endpoint}'. ${didYouMean(endpoint, names) ?? 'GET /endpoints lists them.'}`,
  )
}
