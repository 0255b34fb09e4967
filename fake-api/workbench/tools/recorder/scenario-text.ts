import { Document, visit } from 'yaml'
import { describeIssues } from '~shared/issues'
import { conflict } from '~fake/world/errors'
import { DEFAULT_SETTINGS } from '~workbench/protocol/settings'
import { PLAIN_WORDING } from '~workbench/protocol/scenario/fields'
import { MAX_FILE_BYTES } from '../scenarios/library'
import { scenarioFile, type Step } from '~workbench/protocol/scenario/schema'
import type { Pinning } from '~workbench/protocol/schemas'
import type { Take } from '~workbench/sandboxes/recorder'
import type { ScenarioNames } from '~workbench/protocol/recorder'

const EXPECTATIONS = ['see', 'notSee', 'mail', 'downloaded', 'url', 'held', 'called', 'rows', 'screenshot', 'rulesHold']
type Journey = Pick<Take, 'steps' | 'start' | 'lastPath' | 'notes'> & {
  conditions: Partial<Take['conditions'] & Pinning>
}

const MAX_EXPECTATIONS = 100
const UNITS = { day: 86_400, hour: 3600, minute: 60, second: 1 }
const USUAL = {
  profile: 'demo',
  data: [],
  faults: [],
  scanner: { outcome: 'clean', afterPolls: 0 },
  clock: 0,
  config: {},
  steps: [],
  ...DEFAULT_SETTINGS,
}

function inWords(seconds: number): string {
  const [unit, length] = Object.entries(UNITS).find(([, size]) => seconds % size === 0) ?? ['second', 1]
  return `${seconds / length} ${unit}${seconds === length ? '' : 's'}`
}

/** As a person would write it. */
function written(step: Step): object {
  if ('advanceClock' in step) return { advanceClock: inWords(step.advanceClock) }
  if ('addFault' in step) {
    const { match, effect, times, skip } = step.addFault
    const { endpoint, path, except, exact, ...subsets } = match
    if (effect.kind === 'hold' && endpoint && times && !skip && !path && !except && !exact)
      return { hold: endpoint, ...subsets, at: effect.at, times: times > 1 ? times : undefined }
  }
  if (!('upload' in step)) return step
  const { upload, content, ...rest } = step
  return {
    upload: upload.length === 1 ? upload[0] : upload,
    content: content === 'clean' ? undefined : content,
    ...rest,
  }
}

/** The step's own key comes first, whatever order its schema has. */
function keyFirst(step: object): object {
  const [kind] = ['click', 'fill', 'typeCode', 'choose', 'hold', 'release', ...EXPECTATIONS].filter(
    (key) => key in step,
  )
  return kind ? { [kind]: undefined, ...step } : step
}

/** The texts that were pointed at last are the result. Without any, it is the page on which the recording ended. */
function split({ steps, lastPath, start }: Journey): { steps: Step[]; expect: Step[] } {
  const lastAction = steps.findLastIndex((step) => !EXPECTATIONS.some((kind) => kind in step))
  const from = Math.max(lastAction + 1, steps.length - MAX_EXPECTATIONS + 1)
  const expect = steps.slice(from)
  const page = { url: (lastPath ?? start.to ?? '/').replace(/\?.*/, '') }
  if (expect[0] && !('notSee' in expect[0])) return { steps: steps.slice(0, from), expect }
  return { steps: [...steps.slice(0, from), { settle: true }], expect: [page, ...expect] }
}

/** A scenario file that replays the recording. */
export function scenarioText(take: Journey, names: ScenarioNames): string {
  const { steps, expect } = split(take)
  const { start, conditions } = take
  const all = {
    ...names,
    persona: start.as,
    page: start.to ?? '/',
    ...conditions,
    clock: conditions.clock && inWords(conditions.clock),
    steps: steps.map(written).map(keyFirst),
    expect: expect.map(keyFirst),
  }
  const isUsual = ([key, value]: [string, unknown]): boolean =>
    JSON.stringify(value) === JSON.stringify(USUAL[key as keyof typeof USUAL])
  const contents: unknown = JSON.parse(
    JSON.stringify(Object.fromEntries(Object.entries(all).filter((entry) => !isUsual(entry)))),
  )
  const { error } = scenarioFile.safeParse(contents, PLAIN_WORDING)
  if (error) throw conflict(`This recording is no valid scenario: ${describeIssues(error)}`)

  const document = new Document(contents)
  document.commentBefore = take.notes.map((note) => ` ${note.replace(/\s+/g, ' ')}`).join('\n') || null
  visit(document, {
    // What lies within a step takes one line.
    Map: (_key, map, ancestors) => void (map.flow = ancestors.length > 6),
  })
  const text = document.toString({ lineWidth: 120, singleQuote: true })
  if (Buffer.byteLength(text) > MAX_FILE_BYTES)
    throw conflict(`A scenario is at most ${MAX_FILE_BYTES / 1024} kB. Remove the steps with long replies or texts.`)
  return text
}
