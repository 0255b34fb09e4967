import * as z from 'zod'
import { leavesDoubt } from '../../../api/outcome'
import { readReply } from '../../../api/transport'
import { HttpError } from '../../../lib/errors'
import { stepFailureText } from '../failures'

const verification = z.object({ Status: z.string().optional(), Session: z.string().optional() })

/** The reply to `VerifySoftwareToken`, which can refuse a code with a 200 as well as with an exception. */
export function readVerification(reply: unknown): { Session?: string } {
  const { Status, Session } = readReply(verification, reply)
  if (Status === 'ERROR') throw new HttpError(400, undefined, 'The code was refused', 'EnableSoftwareTokenMFAException')
  return { Session }
}

/** A verified app takes the old one's place at once, also if the reply that says so is lost. */
export function setUpFailureText(error: unknown): string {
  return leavesDoubt(error)
    ? 'We could not confirm this, but the app may be set up already. Keep it, and try again with its next code.'
    : stepFailureText(error)
}
