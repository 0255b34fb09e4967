import type { ReplyOf, RequestOf, WriteEndpoint } from '~contract/endpoint'
import { call, type CallOptions } from './call'
import type { Evidence } from './evidence'

/** A change that is ready to be sent. `useSave` sends one for a page, and `save` for a row of a batch. */
export interface Write<Reply = unknown> {
  /** Writes with the same subject are attempts at the same thing. */
  subject: string
  /** The thing in words, since the user may be elsewhere when its outcome is told. */
  about?: string
  /** The request, to tell a repeat from a different attempt. */
  content: string
  send: () => Promise<Reply | null>
  evidence: Evidence<Reply>
  stales: readonly string[]
  /** Sending it twice does no more than sending it once, so a repeat needs no warning. */
  isRepeatable?: boolean
  /** Lets a later visit, in any tab, hold the same thing back while this write may still arrive. See `readMarks`. */
  mark?: string
}

export interface WriteOptions extends CallOptions, Pick<Write, 'about'> {
  /** Further ids that tell it from another write of the same name, such as its recipients. */
  madeFor?: string[]
}

const OWNER_FIELDS = ['id', 'clientId', 'clientAccountId', 'portalAccountId', 'userId']

/**
 * @example write(managedUsersApi.deleteUser, { body: { userId } }, { isSaved: () => isGone(readUser(userId)) }, { about: name })
 */
export function write<E extends WriteEndpoint>(
  endpoint: E,
  request: RequestOf<E>,
  evidence: Evidence<NonNullable<ReplyOf<E>>>,
  { about, madeFor = [], ...options }: WriteOptions = {},
): Write<NonNullable<ReplyOf<E>>> {
  const owners = JSON.stringify(Object.values(request), OWNER_FIELDS)
  return {
    subject: [endpoint.name, owners, about, madeFor.toSorted()].join(' '),
    about,
    content: JSON.stringify(request),
    send: async () => (await call(endpoint, request, options)) ?? null,
    evidence,
    stales: endpoint.stales,
    isRepeatable: endpoint.isRepeatable,
  }
}
