export const REDACTED = 'REDACTED'

const SECRET_NAME =
  /password$|token$|secret|signature|^session$|^(confirmation_?|user)?code$|(mfa|otp)_code$|verifier|^srp_|^salt$|authorization|cookie/i
const SECRET_PARAMETER =
  /((?:^|[?&])(?:x-amz-signature|code|code_verifier|answer|session|\w*token|\w*password)=)[^&\s"]+/gi
const JWT = /\beyJ[\w-]+\.[\w-]+\.[\w-]+/g

/** For a URL, a form body, or any text that may hold one. */
export function redactText(text: string): string {
  return text.replace(SECRET_PARAMETER, `$1${REDACTED}`).replace(JWT, REDACTED)
}

function redactField(name: string, value: unknown): unknown {
  if (typeof value !== 'string' && typeof value !== 'number') return value
  if (SECRET_NAME.test(name)) return REDACTED
  return typeof value === 'string' ? redactText(value) : value
}

export function redactHeaders(headers: object): Record<string, string> {
  return Object.fromEntries(
    Object.entries(headers).map(([name, value]) => [name, String(redactField(name, String(value)))]),
  )
}

/** A parsed body, or a reply's text. */
export function redactBody(body: unknown): string {
  if (body instanceof URLSearchParams) return redactText(body.toString())
  try {
    return JSON.stringify(typeof body === 'string' ? JSON.parse(body) : body, redactField)
  } catch {
    if (typeof body !== 'string') return '(nested too deeply to show)'
    // JSON that was cut short still names its fields.
    return redactText(body).replace(/"(\w+)":"[^"]*/g, (field, name: string) =>
      SECRET_NAME.test(name) ? `"${name}":"${REDACTED}` : field,
    )
  }
}
