import * as z from 'zod'
import { readReply } from '~portal/api/transport'
import { HttpError } from '~portal/lib/errors'

const verification = z.object({ Status: z.string().optional(), Session: z.string().optional() })

/** The reply to `VerifySoftwareToken`, which can refuse a code with a 200 as well as with an exception. */
export function readVerification(reply: unknown): { Session?: string } {
  const { Status, Session } = readReply(verification, reply)
  if (Status === 'ERROR') throw new HttpError(400, undefined, 'The code was refused', 'EnableSoftwareTokenMFAException')
  return { Session }
}
