import * as z from 'zod'

/** A token's claims, unverified: the servers do that. */
export function claimsOf(token: string): unknown {
  return JSON.parse(new TextDecoder().decode(z.util.base64urlToUint8Array(token.split('.')[1] ?? '')))
}
