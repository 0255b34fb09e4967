import { type Attempt, type Question, staleChallenge } from '../challenges'
import { findPoolUser, type PoolUser } from '../directory'
import type { PoolWorld } from '../pool'

// The steps of a sign-in, which the pool's operations and the hosted page share.

/** A challenge, as it travels. */
export interface Step {
  ChallengeName: Question['name']
  Session?: string
  ChallengeParameters: Record<string, string>
}

/** Where a sign-in stands. Without a next step, the user is in. */
export interface Progress {
  attempt: Attempt
  next?: Step
}

export function ask(
  { challenges }: PoolWorld,
  attempt: Attempt,
  question: Question,
  parameters: Record<string, string> = {},
): Progress {
  const ChallengeParameters = { USER_ID_FOR_SRP: attempt.userId, ...parameters }
  const Session = challenges.issue(attempt, question)
  return { attempt, next: { ChallengeName: question.name, Session, ChallengeParameters } }
}

/** Refuses an attempt whose user was disabled, or whose password changed, since it began. */
export function userOfAttempt({ db }: PoolWorld, { userId, salt }: Attempt): PoolUser {
  const poolUser = findPoolUser(db, userId)
  if (poolUser.credentials.salt !== salt) throw staleChallenge()
  return poolUser
}
