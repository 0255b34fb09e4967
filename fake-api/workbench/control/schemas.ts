import * as z from 'zod'
import { portalConfig, type PortalConfigFile } from '../../../client/contract/config'
import { PROFILE_NAMES } from '../../../seeds/profiles'

export const CONTROL_PREFIX = '/__workbench/v1'

const TEN_YEARS_IN_SECONDS = 10 * 366 * 86_400
const email = z.string().trim().toLowerCase()

/** Keys to lay over the sandbox's `config.json`; null removes one. */
export const configOverrides = z.partialRecord(portalConfig.keyof(), z.json())

export const newSandbox = z.strictObject({ profile: z.enum(PROFILE_NAMES).optional() })
export const tokenRequest = z.strictObject({ email })
export const clockChange = z.strictObject({ advanceSeconds: z.number().min(0).max(TEN_YEARS_IN_SECONDS) })

export const scannerSetting = z.strictObject({
  outcome: z.enum(['clean', 'malware', 'timeout', 'error']),
  afterPolls: z.int().min(0).default(0),
  nth: z.int().min(1).optional(),
})
export type ScannerSetting = z.output<typeof scannerSetting>

export const newFault = z.strictObject({
  match: z.strictObject({ endpoint: z.string().optional(), path: z.string().optional(), email: email.optional() }),
  effect: z.discriminatedUnion('kind', [
    z.strictObject({
      kind: z.literal('status'),
      status: z.int().min(400).max(599),
      message: z.string().max(2000).optional(),
    }),
    z.strictObject({ kind: z.literal('delay'), ms: z.int().min(0).max(600_000) }),
  ]),
  times: z.int().min(1).optional(),
  skip: z.int().min(0).optional(),
})
export type NewFault = z.output<typeof newFault>
export type Fault = NewFault & { id: string; matched: number }

export interface SandboxInfo {
  id: string
  config: PortalConfigFile
  portalUrl: string
}

export interface Mail {
  id: number
  to: string
  subject: string
  text: string
  sentAt: string
}

export interface JournalEntry {
  method: string
  /** Without the sandbox's prefix and without the query. */
  path: string
  status: number
  endpoint?: string
  durationMs: number
}
