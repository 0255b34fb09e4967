export const NOT_JSON = Symbol('not JSON')

/** A body as JSON. A bare word or address is taken as text, and an empty body is undefined. */
export function parseBody(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    const bare = text.trim()
    return /^[^\s{["<]*$/.test(bare) ? bare || undefined : NOT_JSON
  }
}
