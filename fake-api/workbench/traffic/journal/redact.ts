// What the journal hides of sign-in and of signed links. Real data is protected by the mask, and not by these names.
export const REDACTED = 'REDACTED'

const SECRET_NAME = /passwords?$|tokens?$|secret(?!ar)|signature$|authorization|cookie|api[-_]?key|credential/i
/** Elsewhere these are harmless: a widget has a code too. */
const SIGN_IN_SECRET_NAME = /^session$|^(confirmation_?|user)?code$|(mfa|otp)_code$|verifier|^srp_|^salt$/i
const PARAMETER_NAMES =
  '[\\w-]{0,30}(?:signature|credential|token|password|secret)|sig|policy|key-pair-id|awsaccesskeyid|api[-_]?key|code|code_verifier|answer|session'
const SECRET_PARAMETER = new RegExp(`((?:^|[?&#]|&amp;)(?:${PARAMETER_NAMES})=)[^&\\s"]+`, 'gi')
const FIELD = /"([\w-]+)"\s*:\s*"[^"]*/g
const JWT = /\beyJ[\w-]+\.[\w-]+\.[\w-]+/g
/** A shorter value could be any word. */
const TELLING_LENGTH = 8

/** For a URL, a form body, or any text that may hold one. */
export function redactText(text: string): string {
  return text.replace(SECRET_PARAMETER, `$1${REDACTED}`).replace(JWT, REDACTED)
}

/** For secrets whose values are known, under whatever name they appear, and as a URL or JSON spells them. */
export function withoutSecrets(text: string, secrets: string[]): string {
  return secrets
    .map((secret) => secret.trim())
    .filter((secret) => secret.length >= TELLING_LENGTH)
    .flatMap((secret) => [secret, encodeURIComponent(secret), secret.replaceAll('/', '\\/')])
    .reduce((rest, secret) => rest.replaceAll(secret, REDACTED), text)
}

const isSecret = (name: string, isSignIn: boolean): boolean =>
  SECRET_NAME.test(name) || (isSignIn && SIGN_IN_SECRET_NAME.test(name))

/** JSON that was cut short, or that is quoted in other JSON, still names its fields. */
function redactFields(text: string, isSignIn: boolean): string {
  return redactText(text).replace(FIELD, (field, name: string) =>
    isSecret(name, isSignIn) ? `"${name}":"${REDACTED}` : field,
  )
}

function redactor(isSignIn: boolean): (name: string, value: unknown) => unknown {
  return (name, value) => {
    if (value !== null && value !== undefined && typeof value !== 'boolean' && isSecret(name, isSignIn)) return REDACTED
    return typeof value === 'string' ? redactFields(value, isSignIn) : value
  }
}

export function redactHeaders(headers: object): Record<string, string> {
  const redact = redactor(true)
  return Object.fromEntries(Object.entries(headers).map(([name, value]) => [name, String(redact(name, String(value)))]))
}

export function redactValue<Value extends object>(value: Value): Value {
  return JSON.parse(JSON.stringify(value, redactor(false))) as Value
}

/** A parsed body, or a reply's text. Text without a secret stays as it is, to the byte. */
export function redactBody(body: unknown, isSignIn = false): string {
  if (body instanceof URLSearchParams) return redactText(body.toString())
  try {
    const value: unknown = typeof body === 'string' ? JSON.parse(body) : body
    const redacted = JSON.stringify(value, redactor(isSignIn))
    return typeof body === 'string' && redacted === JSON.stringify(value) ? body : redacted
  } catch {
    return typeof body === 'string' ? redactFields(body, isSignIn) : '(nested too deeply to show)'
  }
}
