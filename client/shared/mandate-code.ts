import { foldText } from './text'

/**
 * Whether a file name holds the code, in any letter case and with any separators. A further digit makes it another
 * code: NLWAT0012 is not NLWAT001.
 */
export function namesMandateCode(fileName: string, mandateCode: string | null): boolean {
  if (!mandateCode) return false
  const characters = foldText(mandateCode).match(/[\p{L}\p{N}]/gu) ?? []
  const before = /\d/.test(characters[0] ?? '') ? '(?<!\\d)' : ''
  const after = /\d/.test(characters.at(-1) ?? '') ? '(?!\\d)' : ''
  return new RegExp(before + characters.join('[^\\p{L}\\p{N}]*') + after, 'u').test(foldText(fileName))
}

export function mandateCodeProblem(
  fileName: string,
  account: { name: string; mandateCode: string | null },
): string | undefined {
  // Without a code there is nothing to check here, and the server decides.
  if (!account.mandateCode || namesMandateCode(fileName, account.mandateCode)) return undefined
  return `The client specific document that you uploaded does not match the mandate code of ${account.name}. Its file name must contain ${account.mandateCode}.`
}
