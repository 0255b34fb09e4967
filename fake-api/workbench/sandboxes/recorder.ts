import type { Scanner } from '~fake/storage/scanner'
import { ApiError, conflict, notFound } from '~fake/world/errors'
import type { Fault, NewFault, ScannerSetting } from '~workbench/protocol/schemas'
import type { SandboxSettings } from '~workbench/protocol/settings'
import type { DataChange } from '~workbench/protocol/data'
import { MAX_STEPS } from '~workbench/protocol/scenario/locator'
import type { Scenario, Step } from '~workbench/protocol/scenario/schema'
import type { RealData } from '~workbench/traffic/real-data/real-data'
import { notesAtStart, type RecorderSource } from './recorder-source'
import type { RecorderState, RecorderSummary } from '~workbench/protocol/recorder'

const MAX_NOTES = 20
/** More would leave no room for steps in a scenario file. */
const MAX_DATA_LENGTH = 100_000
const IN_WORKBENCH = /^(addFault|clearFaults|advanceClock|changeData|checkpoint|release|set[A-Z]\w+)$/

type Conditions = Pick<
  Scenario,
  'profile' | 'today' | 'data' | 'faults' | 'scanner' | 'clock' | 'config' | keyof SandboxSettings
>

export interface Take extends RecorderState {
  /** The sandbox as it was when the recording began. */
  conditions: Conditions
  /** That of the sandbox in which it was made, which may have been reset since. */
  realData: RealData
  /** The page that reported last. */
  pageId?: string
  /** Who was signed in there. */
  user?: string
  /** Where the last tab was when the recording stopped. */
  lastPath?: string
}

/** What is left of a rule. */
export function remainderOf({ id, matched, skip = 0, times, ...rule }: Fault): NewFault {
  return {
    ...rule,
    skip: Math.max(0, skip - matched) || undefined,
    times: times && times - Math.max(0, matched - skip),
  }
}

/** Tells the field that a step types in from any other. */
function fieldOf(step: Step): string | undefined {
  if (!('fill' in step || 'typeCode' in step)) return undefined
  return JSON.stringify(['fill' in step ? step.fill : step.typeCode, step.dialog, step.region, step.row, step.nth])
}

/** The next keystroke in a field, or the second half of a double click. */
function completes(step: Step, last: Step): boolean {
  if ('click' in step) return Boolean(step.double) && 'click' in last && last.click === step.click
  return fieldOf(step) !== undefined && fieldOf(step) === fieldOf(last)
}

/** What is left of the scanner's setting. */
function scannerFromNow({ setting, received }: Scanner): ScannerSetting | undefined {
  if (!setting.nth) return setting
  return setting.nth > received ? { ...setting, nth: setting.nth - received } : undefined
}

/** Collects what a user does in a sandbox, in the portal and in the console, as the steps of a scenario. */
export class Recorder {
  take: Take | undefined
  /** The changes that lead from the seeds to this data, but for the portal's own. Undefined where they are not known. */
  data: DataChange[] | undefined

  constructor(private readonly sandbox: RecorderSource) {}

  get summary(): RecorderSummary | undefined {
    return this.take && { isOn: this.take.isOn, isClosed: this.take.isClosed, steps: this.take.steps.length }
  }

  current(): Take {
    if (!this.take) throw new ApiError(404, 'Nothing has been recorded in this sandbox.')
    return this.take
  }

  /** A recording that was stopped goes on where it was. */
  start(): void {
    const { profile, today, faults, scanner, clockMovedMs, configOverrides, settings, place } = this.sandbox
    const conditions = {
      profile,
      today,
      data: this.data ?? [],
      faults: faults.rules.map(remainderOf),
      scanner: scannerFromNow(scanner),
      clock: Math.round(clockMovedMs / 1000),
      config: configOverrides,
      ...settings,
    }
    if (this.take?.isClosed)
      throw conflict('The sandbox was reset since this recording. Save it, and discard it to record anew.')
    if (this.take && !this.take.isOn) this.note('What was done while the recording was stopped is not in it.')
    this.take ??= {
      isOn: true,
      isClosed: false,
      start: place,
      steps: [],
      notes: notesAtStart(this.sandbox, this.data !== undefined),
      conditions,
      realData: this.sandbox.realData,
    }
    Object.assign(this.take, { isOn: true, lastPath: undefined })
  }

  stop(): void {
    const take = this.current()
    if (take.isOn) Object.assign(take, { isOn: false, lastPath: this.sandbox.place.to })
  }

  /** No step repeats a reset, so it ends a recording that has begun. What was recorded can still be saved. */
  inherit(before: Recorder): void {
    if (!before.take?.steps.length) return before.take?.isOn ? this.start() : undefined
    before.stop()
    this.take = { ...before.take, isClosed: true }
  }

  dataChanged(changes: DataChange[]): void {
    const all = this.data && [...this.data, ...changes]
    this.data = all && JSON.stringify(all).length <= MAX_DATA_LENGTH ? all : undefined
    this.changed([{ changeData: changes }])
  }

  /** The sandbox was changed in a way that these steps repeat. */
  changed(steps: Step[]): void {
    for (const step of steps) {
      if (!this.take?.isOn) return
      // The calls of the step before must have arrived, or a replay would let them meet the change.
      const [lastKind = ''] = Object.keys(this.take.steps.at(-1) ?? {})
      this.add(step, !IN_WORKBENCH.test(lastKind))
    }
  }

  note(text: string): void {
    const notes = this.take?.notes
    if (notes && notes.length < MAX_NOTES && !notes.includes(text)) notes.push(text)
  }

  /** `waits` has a replay let the page come to rest first. */
  add(step: Step, waits: boolean): void {
    const take = this.current()
    const last = take.steps.at(-1)
    if (last && completes(step, last)) return void take.steps.splice(-1, 1, step)
    const steps: Step[] = waits ? [{ settle: true }, step] : [step]
    if (take.steps.length + steps.length < MAX_STEPS) return void take.steps.push(...steps)
    this.stop()
    this.note(
      `The recording stopped at ${MAX_STEPS.toLocaleString('en-GB')} steps, which is all that a scenario holds.`,
    )
  }

  remove(index: number): void {
    const { isOn, steps } = this.current()
    if (isOn) throw conflict('Stop the recording first.')
    if (!steps[index]) throw notFound(`Step ${index}`)
    steps.splice(index, 1)
  }
}
