import { randomUUID } from 'node:crypto'
import { lt } from 'drizzle-orm'
import type { FastifyReply, FastifyRequest } from 'fastify'
import * as z from 'zod'
import { authorizationCodes, POOL_SCOPE } from '../../../db/schema/identity'
import { validate } from '../../world/errors'
import type { World } from '../../world/world'
import { findPoolUser, isPasswordOf } from '../directory'
import { notAuthorized, PoolError } from '../errors'
import { instantIn, MINUTE_MS } from '../expiry'
import { judgePassword } from '../lockout'
import { shortText } from '../operations/fields'
import { checkRegistered } from './app-client'
import { hostedUserId, startHostedSession } from './browser-session'
import { sendSignInPage } from './pages'
import { formOf } from './token'

const CODE_LIFETIME_MS = 5 * MINUTE_MS
const SCOPES = ['openid', 'email', 'profile', 'phone', POOL_SCOPE]

const authorization = z.object({
  client_id: shortText,
  redirect_uri: shortText,
  response_type: shortText.optional(),
  scope: shortText.default(SCOPES.join(' ')),
  state: shortText.optional(),
  code_challenge: shortText.optional(),
  code_challenge_method: shortText.optional(),
})
type Authorization = z.output<typeof authorization>

const login = z.object({ username: z.string().trim().max(2048), password: z.string().max(2048) })

function callback({ redirect_uri, state }: Authorization, result: Record<string, string>): string {
  return `${redirect_uri}?${new URLSearchParams({ ...(state && { state }), ...result })}`
}

/** What is wrong with a request whose redirect address is registered, and so can be told. */
function requestError({
  response_type,
  scope,
  code_challenge,
  code_challenge_method,
}: Authorization): Record<string, string> | undefined {
  if (response_type !== 'code') return { error: 'unsupported_response_type' }
  if (code_challenge && code_challenge_method !== 'S256')
    return { error: 'invalid_request', error_description: 'code_challenge_method must be S256' }
  if (scope.split(' ').some((name) => !SCOPES.includes(name))) return { error: 'invalid_scope' }
}

function grantCode({ db, clock }: World, asked: Authorization, userId: string): string {
  const code = randomUUID()
  const { redirect_uri: redirectUri, scope, code_challenge: codeChallenge } = asked
  db.delete(authorizationCodes).where(lt(authorizationCodes.expiresAt, clock.instant())).run()
  db.insert(authorizationCodes)
    .values({ code, userId, redirectUri, scope, codeChallenge, expiresAt: instantIn(clock, CODE_LIFETIME_MS) })
    .run()
  return callback(asked, { code })
}

function signInAtCompany(sandbox: World, { username, password }: z.output<typeof login>): string {
  const { user, credentials } = findPoolUser(sandbox.db, username)
  judgePassword(sandbox, credentials, isPasswordOf(credentials, password))
  if (!user.isInternal) throw notAuthorized('Single sign-on is for internal users only.')
  return user.id
}

/** A GET shows the page, unless the browser is still signed in. The page posts back to its own address. */
export function authorize(request: FastifyRequest, reply: FastifyReply): FastifyReply {
  const { sandbox } = request
  const asked = validate(authorization, request.query)
  checkRegistered(request, asked.client_id, asked.redirect_uri, '/saml')
  const error = requestError(asked)
  if (error) return reply.redirect(callback(asked, error))
  const returnWith = (result: Record<string, string>): string => callback(asked, result)

  if (request.method !== 'POST') {
    const userId = hostedUserId(request)
    return userId ? reply.redirect(grantCode(sandbox, asked, userId)) : sendSignInPage(reply, { returnWith })
  }
  const typed = validate(login, formOf(request))
  try {
    const userId = signInAtCompany(sandbox, typed)
    startHostedSession(reply, userId)
    return reply.redirect(grantCode(sandbox, asked, userId))
  } catch (failure) {
    if (!(failure instanceof PoolError)) throw failure
    return sendSignInPage(reply.code(401), { returnWith, username: typed.username, failure: failure.message })
  }
}
