import { base64url } from 'jose'

/** A token's claims, unverified: the servers do that. */
export function claimsOf(token: string): unknown {
  return JSON.parse(new TextDecoder().decode(base64url.decode(token.split('.')[1] ?? '')))
}
