import { eq } from 'drizzle-orm'
import * as z from 'zod'
import { signIns } from '../../../db/schema/identity'
import { validate } from '../../world/errors'
import { checkPolicy, isPasswordOf, storePassword } from '../directory'
import { judgePassword } from '../lockout'
import type { Pool } from '../pool'
import { userOfAccessToken } from '../sign-ins'
import { userAttributes } from '../tokens'
import { checkClient, newPassword, password, token } from './fields'

const accessRequest = z.object({ AccessToken: token })
const changeRequest = accessRequest.extend({ PreviousPassword: password, ProposedPassword: newPassword })
const revokeRequest = z.object({ Token: token })

export async function getUser(pool: Pool, body: unknown): Promise<object> {
  const { user } = await userOfAccessToken(pool, validate(accessRequest, body).AccessToken)
  const attributes = { sub: user.id, email_verified: 'true', ...userAttributes(pool.sandbox, user) }
  return { Username: user.id, UserAttributes: Object.entries(attributes).map(([Name, Value]) => ({ Name, Value })) }
}

export async function changePassword(pool: Pool, body: unknown): Promise<object> {
  const { AccessToken, PreviousPassword, ProposedPassword } = validate(changeRequest, body)
  const { user, credentials } = await userOfAccessToken(pool, AccessToken)
  judgePassword(pool.sandbox, credentials, isPasswordOf(credentials, PreviousPassword))
  checkPolicy(ProposedPassword)
  storePassword(pool.sandbox, user.id, ProposedPassword)
  return {}
}

export async function globalSignOut(pool: Pool, body: unknown): Promise<object> {
  const { user } = await userOfAccessToken(pool, validate(accessRequest, body).AccessToken)
  pool.sandbox.db.update(signIns).set({ revoked: true }).where(eq(signIns.userId, user.id)).run()
  return {}
}

/** Ends one sign-in. As RFC 7009 has it, an unknown token is no error. */
export function revokeToken(pool: Pool, body: unknown): object {
  checkClient(pool, body)
  const { Token } = validate(revokeRequest, body)
  pool.sandbox.db.update(signIns).set({ revoked: true }).where(eq(signIns.refreshToken, Token)).run()
  return {}
}
