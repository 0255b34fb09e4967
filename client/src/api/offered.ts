import type { Endpoint, Gated } from '~contract/endpoint'
import { missingExtension } from '~contract/extensions'
import { getConfig } from '~portal/lib/config'

/**
 * The call, if the hosts have every use of it. An extension or a harmful guess can be written only through what this
 * returns, so a page cannot forget to hide its button.
 */
export function offered<E extends Endpoint>(endpoint: E): Omit<E, keyof Gated> | undefined {
  return missingExtension(getConfig(), endpoint) ? undefined : endpoint
}
