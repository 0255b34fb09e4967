import type { ErrorEvent, Exception } from '@sentry/browser'

/** The browser words these, from the code's own names. Any other message may quote a server or a user. */
const ENGINE_ERRORS = ['TypeError', 'ReferenceError', 'RangeError']
/** A word that looks like an address, a link or a token. */
const PRIVATE_WORD = /\S*(@|:\/\/|eyJ)\S*/g

function messageOf({ type = '', value = '' }: Exception): string {
  if (ENGINE_ERRORS.includes(type)) return value.replace(PRIVATE_WORD, '[removed]')
  return /^Minified React error #\d+/.exec(value)?.[0] ?? '[removed]'
}

function anonymousException(exception: Exception): Exception {
  // A frame outside a script is named after the page, whose address can hold a search or a sign-in code.
  const frames = exception.stacktrace?.frames?.filter(({ filename }) => /^[^?#]+\.js$/.test(filename ?? ''))
  return { type: exception.type, value: messageOf(exception), stacktrace: frames?.length ? { frames } : undefined }
}

/** Built from the fields that are known to be safe, so that nothing which a later SDK adds can slip out. */
export function anonymousEvent(event: ErrorEvent): ErrorEvent {
  const { type, event_id, timestamp, platform, level, release, environment, message, tags, fingerprint, sdk } = event
  return {
    ...{ type, event_id, timestamp, platform, level, release, environment, message, tags, fingerprint, sdk },
    exception: event.exception?.values && { values: event.exception.values.map(anonymousException) },
    request: { headers: { 'User-Agent': navigator.userAgent } },
    // Sentry looks up the connection's city for a report that names no place, even if it may not keep the IP address.
    user: { geo: { region: 'Withheld' } },
  }
}
