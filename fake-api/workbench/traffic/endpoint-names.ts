import { endpoints } from '~contract'
import type { Endpoint } from '~contract/endpoint'
import { badRequest } from '~fake/world/errors'
import type { NewFault } from '~workbench/protocol/schemas'
import { didYouMean } from '~shared/similar-name'

const BY_NAME = new Map<string | undefined, Endpoint>(endpoints.map((endpoint) => [endpoint.name, endpoint]))

/** Undefined for a call outside the contract, such as one to the user pool or to storage. */
export const endpointNamed = (name: string | undefined): Endpoint | undefined => BY_NAME.get(name)

/** A misspelt name would give a fault that never fires. */
export function checkEndpoint(names: Set<string>, { match }: NewFault, where = ''): void {
  for (const field of ['endpoint', 'except'] as const) {
    const unknown = [match[field] ?? []].flat().find((name) => !names.has(name))
    if (unknown === undefined) continue
    const advice = didYouMean(unknown, names) ?? 'GET /endpoints lists them.'
    throw badRequest(`${where}match.${field}: There is no endpoint '${unknown}'. ${advice}`)
  }
}
