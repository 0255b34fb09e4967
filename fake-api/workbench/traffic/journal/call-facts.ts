import { eq } from 'drizzle-orm'
import type { FastifyRequest } from 'fastify'
import { decodeJwt } from 'jose/jwt/decode'
import type { Db } from '~db/database'
import { users } from '~db/schema/people'
import { rawToken } from '~fake/access/authenticate'
import { signInOf } from '~fake/identity/sign-ins'
import { LINK_OWNER } from '~fake/storage/presign'

/** The parts of a request that faults match on, and that the journal keeps. */
export interface Call {
  endpoint: string | undefined
  url: string
  headers: FastifyRequest['headers']
  body: unknown
}

interface PoolBody {
  Username?: unknown
  AccessToken?: unknown
  Token?: unknown
  RefreshToken?: unknown
  AuthParameters?: { USERNAME?: unknown; REFRESH_TOKEN?: unknown }
  ChallengeResponses?: { USERNAME?: unknown }
}

export function callOf({ routeOptions, url, headers, body }: FastifyRequest): Call {
  const endpoint = routeOptions.config.endpoint ?? headers['x-amz-target']?.toString().split('.').at(-1)
  return { endpoint, url, headers, body }
}

export function pathOf({ url }: Pick<Call, 'url'>): string {
  return url.replace(/^\/s\/[^/]+|\?.*$/g, '')
}

function subjectOf(token: unknown): string | undefined {
  try {
    return decodeJwt(String(token)).sub
  } catch {
    return undefined
  }
}

/** An id or an e-mail address. Each service is told who calls in its own way. */
function claimedUser(db: Db, { url, headers, body }: Call): unknown {
  if (headers.authorization) return subjectOf(rawToken(headers.authorization))
  if (!headers['x-amz-target']) return new URLSearchParams(url.split('?')[1]).get(LINK_OWNER)
  const { Username, AccessToken, Token, RefreshToken, AuthParameters, ChallengeResponses } = (body ?? {}) as PoolBody
  const refreshToken = AuthParameters?.REFRESH_TOKEN ?? RefreshToken ?? Token
  if (typeof refreshToken === 'string') return signInOf(db, refreshToken)?.userId
  return Username ?? AuthParameters?.USERNAME ?? ChallengeResponses?.USERNAME ?? subjectOf(AccessToken)
}

/** Whom the call claims to come from. Nothing is verified: a fault also meets an expired token. */
export function emailOf(db: Db, call: Call): string | undefined {
  const user = claimedUser(db, call)
  if (typeof user !== 'string') return undefined
  if (user.includes('@')) return user.trim().toLowerCase()
  return db.select({ email: users.email }).from(users).where(eq(users.id, user)).get()?.email
}
