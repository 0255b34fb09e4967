import * as z from 'zod'
import { portalConfig, type PortalConfigFile } from '~contract/config'
import { PROFILE_NAMES, type Profile } from '~seeds/profiles'
import { type ScannerSetting, scannerSetting } from '~fake/storage/scanner-setting'
import { MAX_ADVANCE_SECONDS } from '~fake/world/clock'
import { anyJson, type Effect, effect, shallowJson } from './faults'
import type { HeldCall } from './held'
import { day, moment } from './moments'
import { flag, keepRealData, wholeNumber } from './operation'
import type { RecorderSummary } from './recorder'
import type { ReplayCounts, ReplaySource } from './replay'
import type { UpstreamInfo } from './upstreams'
import { type SandboxSettings, someSettings } from './settings'

export type { CurrentCode } from '~fake/identity/current-codes'
export type { Mail } from '~fake/world/mailbox'
export { type Effect, MAX_ADVANCE_SECONDS, type ScannerSetting, scannerSetting }

export const CONTROL_PREFIX = '/__workbench/v1'
export const DEFAULT_SANDBOX = 'default'

const count = z.int().max(1_000_000)
export const email = z.string().trim().toLowerCase().max(320)
export const portalPath = z
  .string()
  .trim()
  .max(4000)
  .regex(/^\/(?![/\\])[^\t\n\r]*$/, 'Expected a path such as /login')

/** Who is signed in, and on which page. */
export const place = z.strictObject({ as: email.optional(), to: portalPath.optional() })
export type Place = z.output<typeof place>

/** A place in a URL. An empty `as` means signed out; an empty `to` is as good as none. */
export const placeQuery = z.object({
  as: email.optional(),
  to: z.preprocess((to?: string) => to || undefined, portalPath.optional()),
})

/** Keys to lay over the sandbox's `config.json`; null removes one. */
export const configOverrides = z.partialRecord(portalConfig.keyof(), shallowJson)
export type ConfigOverrides = z.output<typeof configOverrides>

/** What makes a page look the same on any real day. */
export const pinning = z.object({ today: day.optional(), badge: z.boolean().optional() })
export type Pinning = z.output<typeof pinning>

export const newSandbox = z.strictObject({
  profile: z.enum(PROFILE_NAMES).optional(),
  scenario: z.string().trim().max(200).optional(),
  ...pinning.shape,
  ...someSettings.shape,
})
export type NewSandbox = z.output<typeof newSandbox>
export const stepIndex = wholeNumber.max(1000)
export const clockChange = z
  .strictObject({ advanceSeconds: z.number().min(0).max(MAX_ADVANCE_SECONDS).optional(), to: moment.optional() })
  .refine(
    ({ advanceSeconds, to }) => (advanceSeconds === undefined) !== (to === undefined),
    'Give either advanceSeconds or to',
  )

/** With a host, a query or a placeholder it would never match. */
export const pathSuffix = z
  .string()
  .trim()
  .max(2000)
  .regex(
    /^(?!\w+:\/\/)[^?{\s]*$/,
    'Expected the end of a path, such as /documents, with no host, query or {placeholder}',
  )

export const newFault = z.strictObject({
  match: z.strictObject({
    endpoint: z.string().trim().max(100).optional(),
    /** Endpoints that it spares. */
    except: z.array(z.string().trim().max(100)).max(200).optional(),
    path: pathSuffix.optional(),
    email: email.optional(),
    /** Each is a subset that must hold. */
    query: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).optional(),
    body: z.record(z.string(), anyJson).optional(),
    /** The call may have nothing more than `query` and `body`. */
    exact: z.boolean().optional(),
  }),
  effect,
  times: count.min(1).optional(),
  skip: count.min(0).optional(),
})
export type NewFault = z.output<typeof newFault>
export type Fault = NewFault & { id: string; matched: number }

export type Persona = Record<'email' | 'name' | 'description' | 'password', string>

export interface SandboxInfo {
  id: string
  config: PortalConfigFile
  portalUrl: string
}

export interface SandboxState extends SandboxInfo, SandboxSettings {
  /** The portal and the console open here, unless told otherwise. */
  isHome: boolean
  profile: Profile
  /** The day to which the seeded dates and figures are relative. */
  seededOn: string
  /** Set if that day, and the clock, were pinned. */
  today?: string
  /** Whether the portal's pages show the workbench's badge. */
  badge: boolean
  scenario?: string
  /** The steps of that scenario that the console has performed. */
  doneSteps: number[]
  now: string
  clockOffsetMs: number
  /** The part of that which was asked for. An imported sandbox's clock is also behind by the age of its file. */
  clockMovedMs: number
  faults: Fault[]
  held: HeldCall[]
  /** How many real replies it holds. */
  recording: ReplayCounts
  /** It has had unmasked replies of real hosts, so its exports are masked. */
  hasRealData: boolean
  /** Set once somebody has pressed Record. */
  recorder?: RecorderSummary
  upstreams: readonly UpstreamInfo[]
  scanner: ScannerSetting
  /** Where a tab last was, or else where `portalUrl` opens. */
  place: Place
  diskBytes: number
}

export const journalQuery = z.strictObject({
  brief: flag.optional(),
  /** Masks real data in the JSON too. A HAR file is masked without it. */
  masked: flag.optional(),
  keepRealData,
  endpoint: z.string().trim().optional(),
  email: email.optional(),
  status: wholeNumber.max(599).optional(),
  /** The newest so many of those that match. */
  limit: wholeNumber.optional(),
  format: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['json', 'har']))
    .optional(),
})

/** Where a reply departs from the contract, in words. */
export interface Verdict {
  /** Whether the portal can show it at all. */
  isUsable: boolean
  /** Something of the contract's is missing or in doubt. */
  gaps: string[]
  /** Other spellings, and fields that the contract does not have. */
  harmless: string[]
}

/** What the journal has in place of a body that it did not keep. */
export const leftOut = (bytes: number): string =>
  `(${Number.isFinite(bytes) ? `${bytes} bytes` : 'streamed'}, not kept)`
export const isLeftOut = (body: string | undefined): boolean => /^\([\w ]+, not kept\)$/.test(body ?? '')

export interface JournalSummary {
  id: number
  /** By the sandbox's clock. */
  at: string
  method: string
  /** Without the sandbox's prefix and without the query. */
  path: string
  /** 0 when no reply was sent. */
  status: number
  endpoint?: string
  email?: string
  durationMs: number
  fault?: { id: string; effect: Effect }
  /** The name of the upstream that the call was meant for. */
  upstream?: string
  /** Set if a recorded reply answered. */
  replayedFrom?: ReplaySource
  /** For a successful reply that is not simply a handler's. */
  departures?: Verdict
  /** Its caller was kept waiting, where another call without a reply was cut. */
  wasLeftWaiting?: boolean
  /** Why the fake itself failed. The caller saw only a plain 500. */
  cause?: string
  /** It was made before the export of the file that this sandbox came from. */
  isImported?: boolean
}

export interface JournalMessage {
  headers: Record<string, string>
  body?: string
}

export interface JournalEntry extends JournalSummary {
  url: string
  /** Where `cause` was thrown. */
  stack?: string
  request: JournalMessage
  reply: JournalMessage
}
