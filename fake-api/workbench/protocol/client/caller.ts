import { api, EXTENSIONS } from '~contract'
import { conventionsOf, type PortalConfig, portalConfig, type PortalConfigFile } from '~contract/config'
import type { Endpoint, FullReplyOf, RequestOf } from '~contract/endpoint'
import { prepareRequest, type RequestParts } from '~contract/url'
import { parseBody } from '~shared/reading/body'
import { readEndpointReply } from '~shared/reading/reply'
import { didYouMean } from '~shared/similar-name'
import type { CallName } from '../names'

/** The fake answered a call with an error. */
export class CallError extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message)
  }
}

type Needed<Parts> = { [Part in keyof Parts]: object extends Parts[Part] ? never : Part }[keyof Parts]
type Loosened<Parts> = Partial<Parts> & Pick<Parts, Needed<Parts>>

/** `params`, `query` and `body`, as far as the endpoint has them. A part that needs no field may be left out. */
export type CallRequest<Name extends CallName> = Loosened<RequestOf<(typeof api)[Name]>>
export type CallReply<Name extends CallName> = FullReplyOf<(typeof api)[Name]>

export interface Session {
  idToken: string
  config: PortalConfigFile
}

function endpointNamed(name: string): Endpoint {
  if (Object.hasOwn(api, name)) return api[name as CallName]
  throw new Error(`The contract has no call '${name}'. ${didYouMean(name, Object.keys(api)) ?? ''}`.trim())
}

function send(config: PortalConfig, idToken: string, endpoint: Endpoint, request: RequestParts): Promise<Response> {
  const sent = prepareRequest(config, endpoint, request)?.(idToken)
  if (!sent) throw new Error(`The sandbox's configuration has no host for ${endpoint.name}.`)
  return fetch(sent.url, sent)
}

/** Calls the fake as one user. As for the portal, faults and the dialect apply, and the journal keeps each call. */
export class Caller {
  private session: Session | undefined

  constructor(private readonly signIn: () => Promise<Session>) {}

  /** Rejects with a `CallError` unless the status is 2xx. */
  async call<Name extends CallName>(
    named: Name | { name: Name },
    ...[request]: object extends CallRequest<Name> ? [request?: CallRequest<Name>] : [request: CallRequest<Name>]
  ): Promise<CallReply<Name>> {
    const endpoint = endpointNamed(typeof named === 'string' ? named : named.name)
    const attempt = async (session: Session): Promise<[Response, PortalConfig]> => {
      this.session = session
      const config = portalConfig.parse({ ...session.config, extensions: EXTENSIONS })
      return [await send(config, session.idToken, endpoint, request ?? {}), config]
    }
    // A token from an earlier call may have ended with a reset or a move of the clock.
    const first = this.session && (await attempt(this.session))
    const [response, config] = first && first[0].status !== 401 ? first : await attempt(await this.signIn())

    const body = parseBody(await response.text())
    if (!response.ok) {
      const { message = response.statusText } = (body ?? {}) as { message?: string }
      throw new CallError(response.status, `${endpoint.name} answered ${response.status}: ${message}`)
    }
    const { value } = readEndpointReply(endpoint, body, conventionsOf(config, endpoint.service))
    if (value === undefined) throw new Error(`The reply to ${endpoint.name} could not be read.`)
    return (value ?? {}) as CallReply<Name>
  }
}
