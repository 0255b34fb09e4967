import { randomBytes } from 'node:crypto'
import { and, eq, gt, lt } from 'drizzle-orm'
import type { FastifyReply, FastifyRequest } from 'fastify'
import { hostedSessions } from '~db/schema/identity'
import { users } from '~db/schema/people'
import { HOUR_MS, instantIn } from '../expiry'

const COOKIE = 'cognito'

const cookieOf = ({ headers }: FastifyRequest): string =>
  new RegExp(`(?:^|; )${COOKIE}=(\\w+)`).exec(headers.cookie ?? '')?.[1] ?? ''

function setCookie(reply: FastifyReply, value: string): void {
  const path = `/s/${reply.request.sandbox.id}/sso`
  reply.header('Set-Cookie', `${COOKIE}=${value}; Path=${path}; HttpOnly; SameSite=Lax${value ? '' : '; Max-Age=0'}`)
}

/** Who signed in at the hosted page, and through which identity provider if not with the pool's own password. */
export interface HostedUser {
  userId: string
  provider: string | null
}

/** Who is still signed in at the hosted page in this browser. */
export function hostedUser(request: FastifyRequest): HostedUser | undefined {
  const { db, clock } = request.sandbox
  return db
    .select({ userId: users.id, provider: hostedSessions.provider })
    .from(hostedSessions)
    .innerJoin(users, eq(users.id, hostedSessions.userId))
    .where(
      and(
        eq(hostedSessions.id, cookieOf(request)),
        gt(hostedSessions.expiresAt, clock.instant()),
        eq(users.enabled, true),
      ),
    )
    .get()
}

export function startHostedSession(reply: FastifyReply, user: HostedUser): void {
  const { db, clock } = reply.request.sandbox
  const id = randomBytes(24).toString('hex')
  db.delete(hostedSessions).where(lt(hostedSessions.expiresAt, clock.instant())).run()
  db.insert(hostedSessions)
    .values({ id, ...user, expiresAt: instantIn(clock, HOUR_MS) })
    .run()
  setCookie(reply, id)
}

export function endHostedSession(reply: FastifyReply): void {
  reply.request.sandbox.db
    .delete(hostedSessions)
    .where(eq(hostedSessions.id, cookieOf(reply.request)))
    .run()
  setCookie(reply, '')
}
