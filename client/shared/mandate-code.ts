import { foldText } from './text'

const wordsOf = (text: string): string[] => foldText(text).match(/[\p{L}\p{N}]+/gu) ?? []
const isDigit = (character = ''): boolean => character >= '0' && character <= '9'

export interface Mention<Account> {
  account: Account
  /** The code stands apart. In `NLWAT001B.pdf` it does not, so that name may hold another account's code. */
  isWhole: boolean
}

/**
 * Gives a function that finds the accounts whose code is in a file name, in any letter case and with any separators.
 * A further digit makes it another code: NLWAT0012 is not NLWAT001.
 */
export function accountFinder<Account extends { mandateCode: string | null }>(
  accounts: readonly Account[],
): (fileName: string) => Mention<Account>[] {
  const coded = accounts
    .map((account) => ({ account, code: wordsOf(account.mandateCode ?? '').join('') }))
    .filter(({ code }) => code)
  return (fileName) => {
    const words = wordsOf(fileName)
    const name = words.join('')
    let length = 0
    const breaks = new Set([0, ...words.map((word) => (length += word.length))])
    const splitsNumber = (at: number): boolean => !breaks.has(at) && isDigit(name[at - 1]) && isDigit(name[at])
    return coded.flatMap(({ account, code }) => {
      const places: number[][] = []
      for (let at = name.indexOf(code); at >= 0; at = name.indexOf(code, at + 1)) places.push([at, at + code.length])
      const found = places.filter((ends) => !ends.some(splitsNumber))
      return found.length > 0 ? { account, isWhole: found.some((ends) => ends.every((at) => breaks.has(at))) } : []
    })
  }
}

export function mandateCodeProblem(
  fileName: string,
  account: { name: string; mandateCode: string | null },
): string | undefined {
  // Without a code there is nothing to check here, and the server decides.
  if (!account.mandateCode || accountFinder([account])(fileName).length > 0) return undefined
  return `The client specific document that you uploaded does not match the mandate code of ${account.name}. Its file name must contain ${account.mandateCode}.`
}
