import type { AccountChoice } from '~contract/accounts'
import { titleFromFileName } from '../title-from-file-name'

const PLACEHOLDER = /\{\s*([^{}]*?)\s*\}/g

const VALUES = new Map<string, (fileName: string, account: AccountChoice) => string>([
  ['account', (_, { name }) => name],
  ['code', (_, { mandateCode }) => mandateCode ?? ''],
  ['file', titleFromFileName],
])

export const PLACEHOLDERS = '{account}, {code} and {file}'

export function titleOf(pattern: string, fileName: string, account: AccountChoice): string {
  return pattern
    .replace(PLACEHOLDER, (whole, name: string) => VALUES.get(name.toLowerCase())?.(fileName, account) ?? whole)
    .trim()
}

/** A mistyped placeholder would reach every client as it stands. */
export function hasOnlyKnownPlaceholders(pattern: string): boolean {
  return !/[{}]/.test(
    pattern.replace(PLACEHOLDER, (whole, name: string) => (VALUES.has(name.toLowerCase()) ? '' : whole)),
  )
}
