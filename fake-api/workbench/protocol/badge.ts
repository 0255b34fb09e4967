import type { RecorderSummary } from './recorder'

export { OPEN_PATH } from '~fake/world/addresses'
export { isAhead } from '~fake/world/time-tolerance'

export const CONFIG_PATH = '/config.json'
/** With an id after it, it opens that scenario or page state in a fresh sandbox. */
export const SCENARIO_PATH = '/__workbench/scenario'
export const BADGE_PATH = '/__workbench/badge'

/** Where a portal tab's session storage and history keep the id of its sandbox. */
export const TAB_SANDBOX_KEY = 'workbench-sandbox'

export interface LiveSandbox {
  /** Faults, scanner and clock, in words. */
  conditions: string[]
  heldCalls: number
  isHidden: boolean
  /** Changes each time that the sandbox is put back to a checkpoint. */
  restoredAt?: number
  /** An upstream or a recording answers some calls. */
  hasRealData: boolean
  consoleUrl: string
  /** Where the portal keeps its sign-in to this sandbox. */
  sessionKey: string
  nowMs: number
  clockOffsetMs: number
  recorder?: RecorderSummary
  /** The console's page for the recorded steps. */
  reviewUrl: string
}

export interface GoneSandbox {
  consoleUrl: string
  home: { id: string; portalUrl: string }
}

export type BadgeState = LiveSandbox | GoneSandbox
