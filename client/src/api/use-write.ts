import { useRef } from 'react'
import { unstable_serialize as serialize, useSWRConfig } from 'swr'
import type { ReplyOf, RequestOf, WriteEndpoint } from '~contract/endpoint'
import { hasStatus } from '~portal/lib/errors'
import { whilePending } from '~portal/lib/unsaved'
import { call, type CallOptions } from './call'
import { confirmSecondRecord, type Evidence, findOut, type Inquiry, leavesDoubt, prepareInquiry } from './outcome'
import { session } from './session'

export interface WriteOptions extends CallOptions {
  /** Runs once it is saved and before anything is read again, such as leaving the page of what was deleted. */
  beforeRefresh?: () => unknown
  /** The change in words, for one that is saved in the background: the user may be elsewhere when a question comes. */
  about?: string
}

/**
 * Resolves once the change is saved and the screen shows it, with as much of the reply as is known. Rejects with the
 * cause if it is known not to be saved, and with `Abandoned` once the user has been told that this cannot be known.
 */
export type Write = <E extends WriteEndpoint>(
  endpoint: E,
  request: RequestOf<E>,
  evidence: Evidence<NonNullable<ReplyOf<E>>>,
  options?: WriteOptions,
) => Promise<Partial<NonNullable<ReplyOf<E>>>>

/** An attempt that got no answer. Even if it was not found then, a slow server may have saved it since. */
interface Doubt {
  sent: string
  inquire: Inquiry<unknown> | undefined
}

/**
 * Of the reads that a write makes stale, it reads those on screen again and forgets the others. Pages need it only on
 * finding that a colleague was first. A read's cache key starts with its endpoint's name.
 */
export function useRefresh(): (write: WriteEndpoint) => Promise<unknown> {
  const { cache, mutate } = useSWRConfig()
  return ({ stales }) => {
    const isStale = (key: unknown): key is [string] => Array.isArray(key) && stales.includes(key[0] as string)
    const reloaded = mutate(isStale)
    const isOffScreen = (key: unknown): boolean => isStale(key) && !cache.get(serialize(key))?.isValidating
    // After a sign-out the cache has gone, and refuses.
    return Promise.allSettled([reloaded, mutate(isOffScreen, undefined, { revalidate: false })])
  }
}

/** The one way to change something on the server. */
export function useWrite(): Write {
  const refresh = useRefresh()
  const doubts = useRef(new Map<string, Doubt>()).current

  async function deliver<E extends WriteEndpoint>(
    endpoint: E,
    request: RequestOf<E>,
    evidence: Evidence<NonNullable<ReplyOf<E>>>,
    { about, ...options }: WriteOptions,
  ): Promise<unknown> {
    const sent = JSON.stringify(request)
    const doubt = doubts.get(endpoint.name)
    const addsSomething = evidence === 'none' || 'lookalikes' in evidence
    if (doubt && (doubt.sent === sent || addsSomething)) {
      const earlier = await findOut(doubt.inquire, { isRepeat: true, about })
      if (earlier && doubt.sent === sent) return earlier
      if (earlier) await confirmSecondRecord()
    }
    const inquire = await prepareInquiry(evidence)
    const wasOnline = navigator.onLine
    try {
      return await call(endpoint, request, options)
    } catch (error) {
      // Someone else may have been first, so the screen is out of date.
      if (hasStatus(error, 403, 404, 409)) void refresh(endpoint)
      if (!wasOnline || !session.get() || !leavesDoubt(error)) throw error
      doubts.set(endpoint.name, { sent, inquire })
      const found = await findOut(inquire, { isRepeat: false, about })
      if (found) return found
      throw error
    }
  }

  return async (endpoint, request, evidence, { beforeRefresh, ...options } = {}) => {
    const reply = await whilePending(deliver(endpoint, request, evidence, options))
    doubts.delete(endpoint.name)
    await beforeRefresh?.()
    await refresh(endpoint)
    return reply ?? {}
  }
}
