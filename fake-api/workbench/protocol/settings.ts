import * as z from 'zod'
import { poolOptions } from '~fake/identity/pool-options'
import { dialect } from './dialects'
import { network } from './network'

export { MAX_GRACE_SECONDS, type PoolOptions } from '~fake/identity/pool-options'

/** Each is a key of `POST /sandboxes`, of a scenario and of a reproduction file, and has a PUT of its own. */
export const sandboxSettings = z.strictObject({ dialect, network, pool: poolOptions })
export type SandboxSettings = z.output<typeof sandboxSettings>

export const DEFAULT_SETTINGS: SandboxSettings = { dialect: 'exact', network: {}, pool: {} }

export const someSettings = sandboxSettings.partial()

/** The settings among an object's keys, and nothing else of it. */
export function settingsIn(source: Partial<SandboxSettings>): Partial<SandboxSettings> {
  return Object.fromEntries(Object.entries(source).filter(([key]) => key in DEFAULT_SETTINGS))
}
