import { endpoints } from '~contract'
import type { Endpoint } from '~contract/endpoint'

const BY_NAME = new Map<string | undefined, Endpoint>(endpoints.map((endpoint) => [endpoint.name, endpoint]))

/** Undefined for a call outside the contract, such as one to the user pool or to storage. */
export const endpointNamed = (name: string | undefined): Endpoint | undefined => BY_NAME.get(name)
