import { randomInt } from 'node:crypto'
import { appendFileSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { didYouMean } from '~shared/similar-name'
import { PERSONAS } from '~seeds/personas'
import type { ControlClient } from '~workbench/protocol/client'
import type { Dialect } from '~workbench/protocol/dialects'
import { DEFAULT_SANDBOX } from '~workbench/protocol/schemas'
import { startWorkbench } from '~scripts/cli/servers/start-workbench'
import { StartupError } from '~scripts/cli/startup-error'
import { launchBrowser } from '~scripts/cli/test/browser'
import { loadRules } from '../rules/rule'
import { Dice } from './dice'
import { Findings } from './findings'
import { Memory } from './memory'
import { findingLine, progressLine, type Report, reportOf, summaryLines } from './report'
import { roam } from './roam'
import { Stage, type Visit } from './stage'
import { addOpenings, bestOpening, shareOf } from './starts'
import { Turns } from './turns'
import { type Course, Walk, WalkEnded } from './walk'
import { appraise } from './worth'

export interface ExploreFlags {
  seed?: number
  steps?: number
  minutes?: number
  as?: string[]
  to?: string
  dialect?: Dialect
  today?: string
  rules?: string
  out: string
}

type Users = (string | undefined)[]

/** A video or a link that it has typed must not lead the browser to another machine. */
const ONLY_LOOPBACK = [
  '--no-proxy-server',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE *.localhost, EXCLUDE localhost',
]
const PROGRESS_MS = 30_000
const MAX_FAILED_WALKS = 5
/** Enough to keep two cores busy. It does not follow the machine, or a seed would give another run there. */
const WALKS_AT_ONCE = 8

/** An earlier run's findings may be all that is left of them. */
function newFolder(wanted: string): string {
  let folder = wanted
  for (let count = 2; existsSync(folder) && readdirSync(folder).length > 0; count++)
    folder = join(wanted, `run-${count}`)
  mkdirSync(folder, { recursive: true })
  return folder
}

async function usersOf(control: ControlClient, wanted: string[] | undefined): Promise<Users> {
  if (!wanted)
    return [
      undefined,
      ...PERSONAS.filter(({ flags, mustChoosePassword }) => flags?.enabled !== false && !mustChoosePassword).map(
        ({ email }) => email,
      ),
    ]
  const known = await (await control.sandbox(DEFAULT_SANDBOX)).operations.call('listUsers')
  const unknown = wanted.find((email) => !known.includes(email))
  if (unknown) throw new StartupError(`There is no user ${unknown}. ${didYouMean(unknown, known) ?? ''}`.trim())
  return wanted
}

async function takeWalk(stage: Stage, course: Course, users: Users, to: string | undefined): Promise<void> {
  const { dice, memory, turns } = course
  const worthOf = appraise(memory)
  const starts = users.flatMap((as) => {
    const openings = to ? [{ as, to, known: memory.place(as, to), odds: 1 }] : memory.openingsFor(as)
    const best = bestOpening(openings, worthOf, dice)
    return best ? { ...best, to: to ?? best.to } : []
  })
  const start = dice.best(starts, ({ as, worth }) => shareOf(as) * worth ** 2)
  if (!start) throw new Error('There is no page to start on.')
  const { as, to: address, known, worth } = start
  const number = course.note({ as, to: address })
  known.tries++
  async function use(visit: Visit): Promise<void> {
    const walk = new Walk(visit, course, { as, to: address }, number)
    await walk.begin(known)
    await roam(walk, to ? start : undefined, worth)
  }
  await stage.visit(start, use, turns.during)
}

async function run(stage: Stage, users: Users, flags: ExploreFlags, stopped: AbortSignal): Promise<Report> {
  const { seed = randomInt(1_000_000), steps: maxSteps, minutes = 5 } = flags
  const [out, memory, startedAt] = [newFolder(flags.out), new Memory(), performance.now()]
  const seconds = (): number => Math.floor((performance.now() - startedAt) / 1000)
  const log = (line: string): void => appendFileSync(join(out, 'steps.log'), `${line}\n`)
  let [steps, walks] = [0, 0]
  for (const user of users) addOpenings(user, memory)
  function writeReport(): Report {
    const report = reportOf({ seed, steps, seconds: seconds() }, memory, findings.all)
    writeFileSync(join(out, 'report.json'), JSON.stringify(report, null, 2))
    return report
  }
  const findings = new Findings({
    stage,
    out,
    seconds,
    isStopped: () => stopped.aborted,
    onChange(finding) {
      console.log(findingLine(finding))
      writeReport()
    },
  })
  const course: Course = {
    dice: new Dice(seed),
    memory,
    turns: new Turns(),
    goesOn: () => !stopped.aborted && (maxSteps ? steps < maxSteps : seconds() < minutes * 60),
    note(step, walk = ++walks) {
      steps++
      log(`${walk} ${JSON.stringify(step)}`)
      return walk
    },
    onBreach: (breach, route) => findings.add(breach, route),
  }

  console.log(`Exploring with seed ${seed}. Findings go to ${out}, and Ctrl+C keeps them.`)
  const progress = setInterval(() => console.log(progressLine(writeReport())), PROGRESS_MS).unref()
  let failures = 0
  await course.turns.sideBySide(WALKS_AT_ONCE, async () => {
    while (course.goesOn())
      await takeWalk(stage, course, users, flags.to).then(
        () => (failures = 0),
        (error: Error) => {
          if (error.message) log(`# A walk ended early. ${error.message.split('\n').slice(0, 30).join(' ')}`)
          // One lost page must not cost the run, but a browser that has gone would fail for ever.
          failures = error instanceof WalkEnded ? 0 : failures + 1
          if (failures >= MAX_FAILED_WALKS) throw new StartupError(`The portal cannot be opened: ${error.message}`)
        },
      )
  })
  await findings.done()
  clearInterval(progress)
  const report = writeReport()
  console.log(summaryLines(report).join('\n'))
  if (report.findings.length > 0)
    console.log(`To replay them: client-portal test ${out} --built${flags.rules ? ` --rules ${flags.rules}` : ''}`)
  return report
}

/** Whether it found nothing. */
export async function explore(flags: ExploreFlags): Promise<boolean> {
  const rules = await loadRules(flags.rules)
  const stopping = new AbortController()
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stopping.abort())
  const browser = await launchBrowser({ handleSIGINT: false, handleSIGTERM: false, args: ONLY_LOOPBACK })
  const scratch = mkdtempSync(join(tmpdir(), 'explorer-'))
  try {
    // A workbench of its own has no upstream, so nothing that it deletes is real.
    const { control, stop } = await startWorkbench({ built: true })
    try {
      const stage = new Stage(browser, control, scratch, rules, { dialect: flags.dialect, today: flags.today })
      return (await run(stage, await usersOf(control, flags.as), flags, stopping.signal)).findings.length === 0
    } finally {
      await stop()
    }
  } finally {
    await browser.close()
    rmSync(scratch, { recursive: true, force: true })
  }
}
