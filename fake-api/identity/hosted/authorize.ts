import { randomUUID } from 'node:crypto'
import { lt } from 'drizzle-orm'
import type { FastifyReply, FastifyRequest } from 'fastify'
import * as z from 'zod'
import { authorizationCodes, POOL_SCOPE } from '~db/schema/identity'
import { validate } from '~fake/world/errors'
import type { World } from '~fake/world/world'
import { notAuthorized, PoolError } from '../errors'
import { instantIn, MINUTE_MS } from '../expiry'
import { shortText } from '../operations/fields'
import { COMPANY_PROVIDER, type PoolWorld } from '../pool'
import { afterPassword, checkPassword } from '../steps/password'
import type { Progress } from '../steps/progress'
import { checkRegistered } from './app-client'
import { type HostedUser, hostedUser, startHostedSession } from './browser-session'
import { sendCompanyPage, sendPoolPage } from './pages'
import { answerStep, stepFields, stepToRepeat } from './step-form'
import { formOf } from './token'

const CODE_LIFETIME_MS = 5 * MINUTE_MS
const SCOPES = ['openid', 'email', 'profile', 'phone', POOL_SCOPE]

const authorization = z.object({
  client_id: shortText,
  redirect_uri: shortText,
  response_type: shortText.optional(),
  scope: shortText.default(SCOPES.join(' ')),
  state: shortText.optional(),
  identity_provider: shortText.optional(),
  prompt: shortText.optional(),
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

function grantCode({ db, clock }: World, asked: Authorization, user: HostedUser): string {
  const code = randomUUID()
  const { redirect_uri: redirectUri, scope, code_challenge: codeChallenge } = asked
  db.delete(authorizationCodes).where(lt(authorizationCodes.expiresAt, clock.instant())).run()
  db.insert(authorizationCodes)
    .values({ code, ...user, redirectUri, scope, codeChallenge, expiresAt: instantIn(clock, CODE_LIFETIME_MS) })
    .run()
  return callback(asked, { code })
}

/** The company's directory has only its own people. The pool leaves further factors to it. */
function signInAtCompany(world: PoolWorld, form: object): Progress {
  const { username, password } = validate(login, form)
  const { user, credentials } = checkPassword(world, username, password)
  if (!user.isInternal) throw notAuthorized('Single sign-on is for internal users only.')
  return { attempt: credentials }
}

function signInAtPool(world: PoolWorld, form: object): Progress {
  if ('challenge' in form) return answerStep(world, form)
  const { username, password } = validate(login, form)
  return afterPassword(world, checkPassword(world, username, password))
}

/** As in managed login, `prompt=login` goes past the pool's session and is handed on to the company's provider. */
function rememberedUser(
  reply: FastifyReply,
  { prompt }: Authorization,
  provider: string | null,
): HostedUser | undefined {
  if (prompt?.split(' ').includes('login')) return undefined
  const atPool = hostedUser(reply.request, 'cognito')
  if (!provider || atPool?.provider === provider) return atPool
  const atCompany = hostedUser(reply.request, 'company')
  if (atCompany) startHostedSession(reply, 'cognito', atCompany)
  return atCompany
}

/**
 * A GET shows the company's page if the request names that provider, and otherwise the pool's own, which lets in any
 * user. A browser that is still signed in sees neither. Each page posts back to its own address.
 */
export function authorize(request: FastifyRequest, reply: FastifyReply): FastifyReply {
  const { world } = request
  const asked = validate(authorization, request.query)
  checkRegistered(request, asked.client_id, asked.redirect_uri, '/saml')
  const error = requestError(asked)
  if (error) return reply.redirect(callback(asked, error))

  const { identity_provider: named = 'COGNITO' } = asked
  const provider = named === COMPANY_PROVIDER ? named : null
  const form = formOf(request)
  const show = (failure?: string, step = stepToRepeat(world, form)): FastifyReply =>
    (provider ? sendCompanyPage : sendPoolPage)(reply, {
      returnWith: (result) => callback(asked, result),
      username: form.username,
      failure,
      stepFields: step && stepFields(world, step),
    })

  if (request.method !== 'POST') {
    const known = rememberedUser(reply, asked, provider)
    if (known) return reply.redirect(grantCode(world, asked, known))
    return show(provider || named === 'COGNITO' ? undefined : 'Login option is not available. Please try another one')
  }
  try {
    const { attempt, next } = (provider ? signInAtCompany : signInAtPool)(world, form)
    if (next) return show(undefined, next)
    const user = { userId: attempt.userId, provider }
    if (provider) startHostedSession(reply, 'company', user)
    startHostedSession(reply, 'cognito', user)
    return reply.redirect(grantCode(world, asked, user))
  } catch (failure) {
    if (!(failure instanceof PoolError)) throw failure
    reply.code(401)
    return show(failure.message)
  }
}
