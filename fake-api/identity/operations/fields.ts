import * as z from 'zod'
import { MAX_EMAIL_LENGTH } from '~contract/authentication'
import { MAX_PASSWORD_LENGTH } from '~shared/password-policy'
import { validate } from '~fake/world/errors'
import { PoolError } from '../errors'
import type { Pool } from '../pool'

export const username = z.string().min(1).max(MAX_EMAIL_LENGTH)
export const password = z.string().min(1).max(MAX_PASSWORD_LENGTH)
export const newPassword = password.refine((text) => text === text.trim(), 'Cannot start or end with white space')
export const token = z.string().min(1).max(8192)
export const shortText = z.string().min(1).max(2048)
export const srpValue = z.hex().min(1).max(1024)
/** AWS's library sends null for none. */
export const deviceKey = shortText.nullish()

export const accessRequest = z.object({ AccessToken: token })

const clientRequest = z.object({ ClientId: z.string().max(128) })

/** For the operations that name the app client rather than carry an access token. */
export function checkClient({ world }: Pool, body: unknown): void {
  const { ClientId } = validate(clientRequest, body)
  if (ClientId !== world.poolClientId)
    throw new PoolError('ResourceNotFoundException', `User pool client ${ClientId} does not exist.`)
}

export function unsupported(what: string): PoolError {
  return new PoolError('InvalidParameterException', `The workbench does not support ${what}.`)
}
