import { createHash } from 'node:crypto'

/** The same in every sandbox, because it is part of each stored password key. */
export const POOL_NAME = 'Workbench'

/** An integer as SRP hashes it: minimal big-endian bytes, with a zero byte in front if the top bit is set. */
export function paddedBytes(value: bigint): Buffer {
  const digits = value.toString(16)
  const hex = digits.length % 2 ? `0${digits}` : digits
  return Buffer.from(/^[89a-f]/.test(hex) ? `00${hex}` : hex, 'hex')
}

export function sha256(...parts: (Buffer | string)[]): Buffer {
  return parts.reduce((hash, part) => hash.update(part), createHash('sha256')).digest()
}

/** SRP's private key x, in hex. Storing it rather than the verifier keeps big-number work out of seeding. */
export function passwordKey(userId: string, password: string, saltHex: string): string {
  return sha256(paddedBytes(BigInt(`0x${saltHex}`)), sha256(`${POOL_NAME}${userId}:${password}`)).toString('hex')
}
