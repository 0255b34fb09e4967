import * as z from 'zod'
import { MAX_EMAIL_LENGTH } from '~contract/authentication'
import { brokenRule, MAX_PASSWORD_LENGTH } from '~shared/password-policy'

const INVALID_EMAIL = 'Please enter a valid email address'

/** Text that is copied from a mail or a chat brings invisible characters along. */
const asSeen = (text: string): string => text.replace(/\p{Default_Ignorable_Code_Point}/gu, '').normalize('NFKC')

export function emailAddress(whenEmpty = 'Please enter your e-mail address'): z.ZodType<string, string> {
  // Not zod's own pattern, which refuses addresses such as r&d@ and renée@ that the pool accepts.
  return z
    .string()
    .overwrite(asSeen)
    .trim()
    .toLowerCase()
    .min(1, whenEmpty)
    .max(MAX_EMAIL_LENGTH, INVALID_EMAIL)
    .regex(/^[^\s@]+@[^\s@.]+(\.[^\s@.,]+)+$/, INVALID_EMAIL)
}

/** People type 123 456, or copy the full stop that follows the code. */
export function typedCode(whenEmpty: string): z.ZodString {
  return z
    .string()
    .overwrite((text) => asSeen(text).replace(/[\s.-]/g, ''))
    .min(1, whenEmpty)
}

export interface NewPasswordValues {
  password: string
  confirmation: string
}

export const NO_NEW_PASSWORD: NewPasswordValues = { password: '', confirmation: '' }

export const newPassword = z
  .object({
    password: z
      .string()
      .min(1, 'Please enter a new password')
      .max(MAX_PASSWORD_LENGTH, `A password has at most ${MAX_PASSWORD_LENGTH} characters`)
      .refine((text) => text === text.trim(), 'A password cannot start or end with a space')
      .refine((text) => !brokenRule(text), 'This password does not meet every rule'),
    confirmation: z.string(),
  })
  .refine(({ password, confirmation }) => password === confirmation, {
    path: ['confirmation'],
    message: 'The two passwords are not the same',
  })
