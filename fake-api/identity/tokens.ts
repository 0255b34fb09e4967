import { randomBytes, randomUUID } from 'node:crypto'
import { eq } from 'drizzle-orm'
import { JWTExpired } from 'jose/errors'
import { SignJWT } from 'jose/jwt/sign'
import { jwtVerify } from 'jose/jwt/verify'
import { SECOND_MS } from '~db/domain/dates'
import { type SignIn, signIns } from '~db/schema/identity'
import { type User, users } from '~db/schema/people'
import type { World } from '~fake/world/world'
import { recordSignInActivity } from './account-activity'
import { readable, userAttributes } from './attributes'
import type { Pool } from './pool'

export const TOKEN_LIFETIME_SECONDS = 3600

export interface Tokens {
  idToken: string
  accessToken: string
  refreshToken: string
}

/** A refresh gives a new refresh token only where they rotate. */
export type RenewedTokens = Omit<Tokens, 'refreshToken'> & Partial<Tokens>

export interface VerifiedClaims {
  sub: string
  origin_jti: string
}

const seconds = (milliseconds: number): number => Math.floor(milliseconds / SECOND_MS)

export const newRefreshToken = (): string => randomBytes(48).toString('base64url')

export async function signTokens({ world, issuer }: Pool, user: User, signIn: SignIn): Promise<Tokens> {
  const attributes = readable(world, { email_verified: true, ...userAttributes(world, user) })
  const { privateKey, keyId } = await world.signingKey()
  const iat = seconds(world.clock.now().getTime())
  const shared = {
    sub: user.id,
    iss: issuer,
    auth_time: seconds(Date.parse(signIn.signedInAt)),
    origin_jti: signIn.id,
    iat,
    exp: iat + TOKEN_LIFETIME_SECONDS,
  }
  const sign = (claims: object): Promise<string> =>
    new SignJWT({ ...shared, ...claims, jti: randomUUID() })
      .setProtectedHeader({ alg: 'RS256', kid: keyId })
      .sign(privateKey)
  const [idToken, accessToken] = await Promise.all([
    sign({
      token_use: 'id',
      aud: world.poolClientId,
      'cognito:username': user.id,
      ...attributes,
      ...(signIn.provider && {
        identities: [{ userId: user.email, providerName: signIn.provider, providerType: 'SAML' }],
      }),
    }),
    sign({
      token_use: 'access',
      client_id: world.poolClientId,
      username: user.id,
      scope: signIn.scope,
      ...(signIn.deviceKey && { device_key: signIn.deviceKey }),
    }),
  ])
  return { idToken, accessToken, refreshToken: signIn.refreshToken }
}

export function startSignIn(
  pool: Pool,
  user: User,
  details: Partial<Pick<SignIn, 'scope' | 'provider' | 'deviceKey'>> = {},
): Promise<Tokens> {
  const { db, clock } = pool.world
  db.update(users).set({ lastSignInAt: clock.instant() }).where(eq(users.id, user.id)).run()
  recordSignInActivity(pool.world, user, 'Signed in')
  const signIn = db
    .insert(signIns)
    .values({
      id: randomUUID(),
      userId: user.id,
      refreshToken: newRefreshToken(),
      ...details,
      signedInAt: clock.instant(),
    })
    .returning()
    .get()
  return signTokens(pool, user, signIn)
}

/** All sandboxes share one key, so it is the client id that ties a token to its sandbox. */
export async function verifyToken(
  world: World,
  token: string,
  use: 'id' | 'access',
): Promise<VerifiedClaims | 'expired' | 'invalid'> {
  const { publicKey } = await world.signingKey()
  try {
    const { payload } = await jwtVerify<VerifiedClaims>(token, publicKey, {
      algorithms: ['RS256'],
      currentDate: world.clock.now(),
    })
    const clientId = use === 'id' ? payload.aud : payload.client_id
    return payload.token_use === use && clientId === world.poolClientId ? payload : 'invalid'
  } catch (error) {
    return error instanceof JWTExpired ? 'expired' : 'invalid'
  }
}
