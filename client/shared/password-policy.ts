export const MAX_PASSWORD_LENGTH = 256

export interface PasswordRule {
  label: string
  /** Cognito's words for a password that breaks it. */
  refusal: string
  pattern: RegExp
}

/** Cognito's default policy. It counts only basic Latin letters, and a space between other characters as a symbol. */
export const PASSWORD_RULES: PasswordRule[] = [
  { label: 'At least 8 characters', refusal: 'Password not long enough', pattern: /^.{8,}$/su },
  { label: 'A lower-case letter', refusal: 'Password must have lowercase characters', pattern: /[a-z]/ },
  { label: 'An upper-case letter', refusal: 'Password must have uppercase characters', pattern: /[A-Z]/ },
  { label: 'A digit', refusal: 'Password must have numeric characters', pattern: /\d/ },
  {
    label: 'A symbol, such as ! or -',
    refusal: 'Password must have symbol characters',
    pattern: /[!-/:-@[-`{-~]|\S +\S/,
  },
]

export function brokenRule(password: string): PasswordRule | undefined {
  return PASSWORD_RULES.find(({ pattern }) => !pattern.test(password))
}
