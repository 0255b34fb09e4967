import { pathToFileURL } from 'node:url'
import type { Page } from '@playwright/test'
import type { SandboxClient } from '~workbench/protocol/client'
import type { Screen, Told } from '~workbench/protocol/observer'
import type { Step } from '~workbench/protocol/scenario/schema'
import type { JournalSummary } from '~workbench/protocol/schemas'
import { StartupError } from '~scripts/cli/startup-error'
import { pageAt } from '~scripts/cli/test/coverage'

/** What a rule gets after each step, once the page is at rest. */
export interface Sight extends Screen {
  page: Page
  sandbox: SandboxClient
  /** Undefined when the page has just opened. */
  step?: Step
  /** The e-mail address of whoever is signed in. */
  user?: string
  /** The calls that have ended since the step before, oldest first. */
  calls: JournalSummary[]
  /** The notices and alerts that have come since then. */
  told: Told[]
}

type Verdict = string | false | null | undefined

/**
 * Rules by their names. Each returns what is wrong, or nothing. Findings that differ only in numbers count once.
 *
 * @example
 * export default { 'no-test-words': ({ text }) => /lorem ipsum/i.test(text) && 'Filler text is on screen' }
 */
export type Rules = Record<string, (sight: Sight) => Verdict | Promise<Verdict>>

export const BUILT_IN_RULES = ['no-crash', 'true-outcome', 'only-once', 'same-after-reload', 'own-account'] as const

export interface Breach {
  rule: string
  message: string
  /** The same for breaches that count as one finding. */
  likeness: string
}

export function breach(rule: string, message: string, like = message.replace(/\d+/g, '0')): Breach {
  return { rule, message, likeness: `${rule}: ${like}` }
}

export const pageOf = (address: string): string => pageAt(address) ?? address

export const pathOf = (address: string): string => address.replace(/\?.*/, '')

export const quoted = (text: string): string => `‘${text.length > 160 ? `${text.slice(0, 160)}…` : text}’`

export async function loadRules(file: string | undefined): Promise<Rules> {
  if (!file) return {}
  const { default: rules } = (await import(pathToFileURL(file).href).catch((error: Error) => {
    throw new StartupError(`${file} could not be loaded: ${error.message}`)
  })) as { default?: object }
  const entries = Object.entries(rules ?? {})
  if (entries.length === 0 || entries.some(([, rule]) => typeof rule !== 'function'))
    throw new StartupError(`${file} must export its rules by name: export default { 'my-rule': (sight) => … }`)
  const taken = BUILT_IN_RULES.find((name) => entries.some(([own]) => own === name))
  if (taken) throw new StartupError(`${file}: '${taken}' is the name of a built-in rule. Choose another.`)
  return rules as Rules
}
