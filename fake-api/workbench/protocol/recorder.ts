import { foldText } from '~shared/text'
import type { Place } from './schemas'
import type { Step } from './scenario/schema'

export const RECORDER_SCRIPT = '/__workbench/recorder.js'

export type ScenarioNames = Record<'title' | 'area', string>
export const DEFAULT_NAMES: ScenarioNames = { title: 'A recorded journey', area: 'Recorded' }

/** A replay is on another day, and the seeded dates move with it. */
export const WRITTEN_DATE =
  /\b\d{1,2} (Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]* \d{4}((,| at) \d\d:\d\d)?/g

/** The file's name is the scenario's id. */
export function scenarioFileName(title: string): string {
  const words = foldText(title).match(/[a-z0-9]+/g)
  return `${words?.join('-').slice(0, 100) ?? 'recorded'}.yaml`
}

/**
 * How a page came to be loaded. A link of the workbench's may have signed somebody in or out on the way. After a
 * redirect of the portal's own, a replay gets there by itself.
 */
export const ARRIVALS = ['opened', 'linked', 'reloaded', 'redirected'] as const
export type Arrival = (typeof ARRIVALS)[number]

/** What the recorder in a portal page reports. */
export interface Report {
  /** One for each load of a page. */
  pageId: string
  arrival: Arrival
  /** Just before the step. */
  place: Place
  step?: Step
  /** The user let the page finish loading something first. */
  hasWaited?: boolean
  /** What could not be recorded. */
  note?: string
}

export interface RecorderSummary {
  isOn: boolean
  /** The sandbox was reset, so nothing more can follow. */
  isClosed: boolean
  steps: number
}

export interface RecorderState extends Omit<RecorderSummary, 'steps'> {
  start: Place
  steps: Step[]
  /** Why a replay may differ from what the user saw. */
  notes: string[]
}
