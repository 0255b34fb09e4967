import type * as z from 'zod'
import type { stage } from './faults'

export const MAX_HELD_CALLS = 100

export interface HeldCall {
  id: string
  endpoint?: string
  email?: string
  at: z.output<typeof stage>
  method: string
  /** Without the sandbox's prefix and without the query. */
  path: string
  /** By the sandbox's clock. */
  since: string
  /** The caller has given up. A held request still runs when it is released. */
  hasCallerLeft: boolean
}

export interface HeldFilter {
  endpoint?: string
  email?: string
}

export function heldLike(calls: HeldCall[], { endpoint, email }: HeldFilter): HeldCall[] {
  const user = email?.trim().toLowerCase()
  return calls.filter((call) => (!endpoint || call.endpoint === endpoint) && (!user || call.email === user))
}
