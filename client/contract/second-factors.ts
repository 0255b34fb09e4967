export const FACTORS = ['app', 'sms', 'email'] as const
export type Factor = (typeof FACTORS)[number]

/** Cognito's names for each factor: of its challenge, and of its key in `SetUserMFAPreference`. */
export const FACTOR_NAMES = {
  app: { challenge: 'SOFTWARE_TOKEN_MFA', setting: 'SoftwareTokenMfaSettings' },
  sms: { challenge: 'SMS_MFA', setting: 'SMSMfaSettings' },
  email: { challenge: 'EMAIL_OTP', setting: 'EmailMfaSettings' },
} as const

/** Cognito's reference has two names for a code by e-mail. */
export function factorOf(challengeName: string): Factor | undefined {
  if (challengeName === 'EMAIL_MFA') return 'email'
  return FACTORS.find((factor) => FACTOR_NAMES[factor].challenge === challengeName)
}
