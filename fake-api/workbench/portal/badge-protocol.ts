export const BADGE_PATH = '/__workbench/badge'

/** Where a portal tab's session storage keeps the id of its sandbox. */
export const TAB_SANDBOX_KEY = 'workbench-sandbox'

export interface LiveSandbox {
  /** Faults, scanner and clock, in words. */
  conditions: string[]
  consoleUrl: string
  /** Where the portal keeps its sign-in to this sandbox. */
  sessionKey: string
}

export interface GoneSandbox {
  consoleUrl: string
  home: { id: string; portalUrl: string }
}

export type BadgeState = LiveSandbox | GoneSandbox
