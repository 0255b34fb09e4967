import { Secret, TOTP } from 'otpauth'
import type { World } from '~fake/world/world'
import { PoolError } from './errors'
import { countCodeAttempt, factorsOf, saveFactors } from './second-factors'

// An authenticator app's codes are those of RFC 6238: six digits, SHA-1, and a new one at each step of 30 seconds.

const STEP_MS = 30_000

const stepNow = ({ clock }: World): number => TOTP.counter({ timestamp: clock.now().getTime() })

/** The step that a code belongs to, if that is the current one or a neighbour. */
export function stepOf(world: World, secret: string | null, token: string): number | undefined {
  if (!secret) return undefined
  const step = stepNow(world)
  const delta = new TOTP({ secret }).validate({ token, timestamp: step * STEP_MS, window: 1 })
  return delta === null ? undefined : step + delta
}

/** The user's present app keeps working until the new one is verified. */
export function beginAppSetUp(world: World, userId: string): string {
  const pendingAppSecret = new Secret({ size: 32 }).base32
  saveFactors(world, userId, { pendingAppSecret })
  return pendingAppSecret
}

/** It can be repeated: without a new key, it verifies the present one. */
export function finishAppSetUp(world: World, userId: string, code: string): void {
  const { pendingAppSecret, appSecret } = factorsOf(world, userId)
  const secret = pendingAppSecret ?? appSecret
  if (!secret) throw new PoolError('InvalidParameterException', 'User has not set up software token mfa')
  const step = stepOf(world, secret, code)
  if (step === undefined)
    throw new PoolError('EnableSoftwareTokenMFAException', 'Code mismatch and fail enable Software Token MFA')
  saveFactors(world, userId, { appSecret: secret, pendingAppSecret: null, lastAppStep: step })
}

export function judgeAppCode(world: World, userId: string, code: string): void {
  const { appSecret, lastAppStep } = factorsOf(world, userId)
  const step = stepOf(world, appSecret, code)
  countCodeAttempt(world, userId, step !== undefined && step > lastAppStep)
  if (step === undefined) throw new PoolError('CodeMismatchException', 'Invalid code received for user')
  if (step <= lastAppStep)
    throw new PoolError('ExpiredCodeException', 'Your software token has already been used once.')
  saveFactors(world, userId, { lastAppStep: step })
}

/** What the app shows now. If that code is spent, the next one, which the pool takes already. */
export function usableAppCode(world: World, secret: string, spentStep: number): string {
  const step = stepNow(world)
  return new TOTP({ secret }).generate({ timestamp: (spentStep < step ? step : step + 1) * STEP_MS })
}
