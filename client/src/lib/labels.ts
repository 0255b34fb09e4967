// Words for values that a reply may lack.
import { MISSING } from './format'

/** `MANAGEMENT_FEE` reads 'Management fee'. Anything that is not such a code stays as it is, and so does `FX`. */
function inWords(value: string): string {
  return /^[A-Z][A-Z\d_]{3,}$/.test(value) ? value.charAt(0) + value.slice(1).toLowerCase().replaceAll('_', ' ') : value
}

/** The label of an enum's value. A value that the portal does not know is its own label. */
export function labelOf(labels: Readonly<Record<string, string>>, value: string | null | undefined): string {
  return value ? (Object.hasOwn(labels, value) && labels[value]) || inWords(value) : MISSING
}

/** The parts that there are, in one line. */
export const joined = (parts: (string | null | undefined | false)[], separator = ' · '): string =>
  parts.filter(Boolean).join(separator)

export const yesOrNo = (flag: boolean | null): string => (flag === null ? MISSING : flag ? 'Yes' : 'No')
