import { randomBytes } from 'node:crypto'
import { and, eq, gt, lt } from 'drizzle-orm'
import type { FastifyReply, FastifyRequest } from 'fastify'
import { hostedSessions } from '~db/schema/identity'
import { users } from '~db/schema/people'
import { HOUR_MS, instantIn } from '../expiry'

/** By cookie. The pool and the company's provider each remember a browser, and neither ends the other's session. */
const LIFETIMES_MS = { cognito: HOUR_MS, company: 8 * HOUR_MS }
type Keeper = keyof typeof LIFETIMES_MS

const cookieOf = ({ headers }: FastifyRequest, keeper: Keeper): string =>
  new RegExp(`(?:^|; )${keeper}=(\\w+)`).exec(headers.cookie ?? '')?.[1] ?? ''

function setCookie(reply: FastifyReply, keeper: Keeper, value: string): void {
  const path = `/s/${reply.request.world.id}/sso`
  reply.header('Set-Cookie', `${keeper}=${value}; Path=${path}; HttpOnly; SameSite=Lax${value ? '' : '; Max-Age=0'}`)
}

/** Who signed in at the hosted page, and through which identity provider if not with the pool's own password. */
export interface HostedUser {
  userId: string
  provider: string | null
}

/** Who is still signed in there in this browser. */
export function hostedUser(request: FastifyRequest, keeper: Keeper): HostedUser | undefined {
  const { db, clock } = request.world
  return db
    .select({ userId: users.id, provider: hostedSessions.provider })
    .from(hostedSessions)
    .innerJoin(users, eq(users.id, hostedSessions.userId))
    .where(
      and(
        eq(hostedSessions.id, cookieOf(request, keeper)),
        gt(hostedSessions.expiresAt, clock.instant()),
        eq(users.enabled, true),
      ),
    )
    .get()
}

export function startHostedSession(reply: FastifyReply, keeper: Keeper, user: HostedUser): void {
  const { db, clock } = reply.request.world
  const id = randomBytes(24).toString('hex')
  db.delete(hostedSessions).where(lt(hostedSessions.expiresAt, clock.instant())).run()
  db.insert(hostedSessions)
    .values({ id, ...user, expiresAt: instantIn(clock, LIFETIMES_MS[keeper]) })
    .run()
  setCookie(reply, keeper, id)
}

export function endPoolSession(reply: FastifyReply): void {
  reply.request.world.db
    .delete(hostedSessions)
    .where(eq(hostedSessions.id, cookieOf(reply.request, 'cognito')))
    .run()
  setCookie(reply, 'cognito', '')
}
