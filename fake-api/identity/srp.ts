import { createHmac, getDiffieHellman, hkdfSync, randomBytes } from 'node:crypto'
import { paddedBytes, sha256 } from '~db/domain/password'

// The server's side of SRP-6a, in Cognito's variant. The letters are those of RFC 5054.

export const toInteger = (hex: string): bigint => BigInt(`0x${hex}`)
const hashToInteger = (...values: bigint[]): bigint => toInteger(sha256(...values.map(paddedBytes)).toString('hex'))

const N = toInteger(getDiffieHellman('modp15').getPrime('hex'))
const g = 2n
const k = hashToInteger(N, g)

function power(base: bigint, exponent: bigint): bigint {
  let result = 1n
  for (const bit of exponent.toString(2)) {
    result = (result * result) % N
    if (bit === '1') result = (result * base) % N
  }
  return result
}

/** With such an A the shared key would be known without the password. */
export function isDegenerate(A: bigint): boolean {
  return A % N === 0n
}

export const verifierOf = (passwordKeyHex: string): bigint => power(g, toInteger(passwordKeyHex))

/** The server's public value, and the key that only a client who knows the password can also derive. */
export function agreeKey(A: bigint, v: bigint): { B: bigint; key: Buffer } {
  const b = toInteger(randomBytes(32).toString('hex'))
  const B = (k * v + power(g, b)) % N
  const u = hashToInteger(A, B)
  const S = power((A * power(v, u)) % N, b)
  return { B, key: Buffer.from(hkdfSync('sha256', paddedBytes(S), paddedBytes(u), 'Caldera Derived Key', 16)) }
}

/** `identity` is the pool's name and the user's id, or a device's group and key. */
export function passwordClaim(key: Buffer, identity: string, secretBlock: string, timestamp: string): string {
  return createHmac('sha256', key)
    .update(identity)
    .update(Buffer.from(secretBlock, 'base64'))
    .update(timestamp)
    .digest('base64')
}
