import { eicarText } from '~seeds/samples/eicar'

export const EICAR_MAX_BYTES = 128

/** The test string, followed by white space only. */
export function isEicar(bytes: Buffer): boolean {
  return bytes.length <= EICAR_MAX_BYTES && bytes.toString('latin1').trimEnd() === eicarText()
}

export function isZip(bytes: Buffer): boolean {
  return bytes.toString('latin1', 0, 4) === 'PK\x03\x04'
}
