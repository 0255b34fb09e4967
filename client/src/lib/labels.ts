// Words for values that a reply may lack.
import { MISSING } from './format'

/** The label of an enum's value. A value that the portal does not know is shown as it came. */
export function labelOf(labels: Readonly<Record<string, string>>, value: string | null | undefined): string {
  return value ? (Object.hasOwn(labels, value) && labels[value]) || value : MISSING
}

/** The parts that there are, in one line. */
export const joined = (parts: (string | null | undefined | false)[], separator = ' · '): string =>
  parts.filter(Boolean).join(separator)

export const yesOrNo = (flag: boolean | null): string => (flag === null ? MISSING : flag ? 'Yes' : 'No')
