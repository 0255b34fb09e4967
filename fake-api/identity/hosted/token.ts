import { eq } from 'drizzle-orm'
import type { FastifyReply, FastifyRequest } from 'fastify'
import * as z from 'zod'
import { sha256 } from '~db/domain/password'
import { authorizationCodes } from '~db/schema/identity'
import { asRefusal, validate } from '~fake/world/errors'
import { mayReadScope } from '../attributes'
import { findPoolUser } from '../directory'
import { PoolError } from '../errors'
import { msSince } from '../expiry'
import { shortText, token } from '../operations/fields'
import { type Pool, poolOf } from '../pool'
import { refreshSignIn } from '../sign-ins'
import { startSignIn, TOKEN_LIFETIME_SECONDS, type Tokens } from '../tokens'

const tokenRequest = z.object({ grant_type: shortText, client_id: shortText })
const codeGrant = z.object({ code: shortText, redirect_uri: shortText, code_verifier: shortText.optional() })
const refreshGrant = z.object({ refresh_token: token })

/** Its message is an OAuth error code. */
class OAuthError extends Error {}

export function formOf({ body }: FastifyRequest): Record<string, string> {
  return body instanceof URLSearchParams ? Object.fromEntries(body) : {}
}

function exchangeCode(
  pool: Pool,
  { code, redirect_uri, code_verifier = '' }: z.output<typeof codeGrant>,
): Promise<Tokens> {
  const { db, clock } = pool.world
  // Any attempt spends the code.
  const granted = db.delete(authorizationCodes).where(eq(authorizationCodes.code, code)).returning().get()
  if (!granted || msSince(clock, granted.expiresAt) > 0 || granted.redirectUri !== redirect_uri)
    throw new OAuthError('invalid_grant')
  if (granted.codeChallenge && granted.codeChallenge !== sha256(code_verifier).toString('base64url'))
    throw new OAuthError('invalid_grant')
  if (!mayReadScope(pool.world, granted.scope)) throw new OAuthError('invalid_grant')
  return startSignIn(pool, findPoolUser(db, granted.userId).user, { scope: granted.scope, provider: granted.provider })
}

function grantTokens(pool: Pool, form: object): Promise<Partial<Tokens>> {
  const { grant_type, client_id } = validate(tokenRequest, form)
  if (client_id !== pool.world.poolClientId) throw new OAuthError('invalid_client')
  if (grant_type === 'authorization_code') return exchangeCode(pool, validate(codeGrant, form))
  if (grant_type === 'refresh_token') return refreshSignIn(pool, validate(refreshGrant, form).refresh_token)
  throw new OAuthError('unsupported_grant_type')
}

export async function issueTokens(request: FastifyRequest): Promise<object> {
  const { idToken, accessToken, refreshToken } = await grantTokens(poolOf(request, request.world), formOf(request))
  return {
    id_token: idToken,
    access_token: accessToken,
    refresh_token: refreshToken,
    token_type: 'Bearer',
    expires_in: TOKEN_LIFETIME_SECONDS,
  }
}

export function sendOAuthError(error: Error, request: FastifyRequest, reply: FastifyReply): void {
  if (error instanceof OAuthError) return void reply.code(400).send({ error: error.message })
  if (error instanceof PoolError) return void reply.code(400).send({ error: 'invalid_grant' })
  const { statusCode } = asRefusal(error, request)
  reply.code(statusCode).send({ error: statusCode < 500 ? 'invalid_request' : 'server_error' })
}
