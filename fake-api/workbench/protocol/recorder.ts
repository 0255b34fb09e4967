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
