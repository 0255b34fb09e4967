import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import pLimit from 'p-limit'
import { scenarioFileName } from '~workbench/protocol/recorder'
import type { Step } from '~workbench/protocol/scenario/schema'
import { scenarioText } from '~workbench/tools/recorder/scenario-text'
import type { Breach } from '../rules/rule'
import { shrink } from './shrink'
import type { Stage, Trail, Visit } from './stage'
import { type Route, stopOf } from './walk'

const CHECK: Step = { rulesHold: true }

export interface Finding extends Breach {
  /** 'seen' has not been replayed yet, and 'confirmed' may still have steps that can go. */
  status: 'seen' | 'not replayed' | 'confirmed' | 'shrunk'
  /** How many walks came across it. */
  times: number
  /** Since the start of the run. */
  seenAfterSeconds: number
  doneAfterSeconds?: number
  steps: number
  /** Within the output folder. */
  scenario: string
  screenshot?: string
  reproduction?: string
}

interface Options {
  stage: Stage
  out: string
  seconds: () => number
  isStopped: () => boolean
  onChange: (finding: Finding) => void
}

/** The scenario ends with the check anyway. */
function withoutLastCheck({ start, steps, stops }: Route): Route {
  const length = steps.findLastIndex((step) => !('rulesHold' in step)) + 1
  return { start, steps: steps.slice(0, length), stops }
}

/** Confirms, shrinks and saves findings two at a time, while the walks go on. */
export class Findings {
  readonly all: Finding[] = []
  private readonly inTurn = pLimit(2)
  private readonly work: Promise<void>[] = []

  constructor(private readonly options: Options) {}

  add(breach: Breach, seen: Route): void {
    const like = this.all.find(({ likeness }) => likeness === breach.likeness)
    if (like) like.times++
    // One that did not replay gets another chance by another route.
    if (like && like.status !== 'not replayed') return
    const route = withoutLastCheck(seen)
    const name = scenarioFileName(`${breach.rule} ${this.all.length + 1}`)
    const finding: Finding = like ?? {
      ...breach,
      status: 'seen',
      times: 1,
      seenAfterSeconds: this.options.seconds(),
      steps: 0,
      scenario: name,
    }
    if (!like) this.all.push(finding)
    this.save(finding, route, 'seen')
    this.options.onChange(finding)
    const needsReload = route.steps.length < seen.steps.length || finding.rule === 'same-after-reload'
    this.work.push(this.inTurn(() => this.pursue(finding, route, needsReload)))
  }

  async done(): Promise<void> {
    await Promise.all(this.work)
  }

  /** What is not confirmed lies apart, so that `test` on the output folder fails only for what is. */
  private save(finding: Finding, { start, steps }: Trail, status: Finding['status']): void {
    const { out, stage } = this.options
    const name = finding.scenario.replace('unconfirmed/', '')
    const scenario = status === 'seen' || status === 'not replayed' ? `unconfirmed/${name}` : name
    const text = scenarioText(
      {
        start,
        steps: [...steps, { rulesHold: finding.rule }],
        notes: [],
        conditions: stage.conditions,
      },
      { title: finding.message, area: 'Found by the explorer' },
    )
    if (scenario !== finding.scenario) rmSync(join(out, finding.scenario), { force: true })
    mkdirSync(join(out, scenario, '..'), { recursive: true })
    writeFileSync(join(out, scenario), text)
    Object.assign(finding, { status, scenario, steps: steps.length })
  }

  private async pursue(finding: Finding, found: Route, needsReload: boolean): Promise<void> {
    const { isStopped, onChange, seconds } = this.options
    let best = found
    const isConfirmed = await shrink(
      found,
      (trail) => this.replay(finding, trail, needsReload),
      (route) => this.save(finding, (best = route), 'confirmed'),
    )
    if (isStopped()) return
    this.save(finding, best, isConfirmed ? 'shrunk' : 'not replayed')
    finding.doneAfterSeconds = seconds()
    onChange(finding)
  }

  private async replay(finding: Finding, { start, steps }: Trail, needsReload: boolean): Promise<Route | undefined> {
    const { stage, isStopped } = this.options
    if (isStopped()) return undefined
    const replayed = stage.visit(start, async (visit) => {
      const { referee, page } = visit
      const route: Route = { start, steps: [], stops: [] }
      const breach = (): Breach | undefined => referee.breaches.find(({ likeness }) => likeness === finding.likeness)
      for (const step of steps) {
        if (breach()) break
        route.stops.push(stopOf(visit))
        route.steps.push(step)
        await referee.take(step)
      }
      if (!breach()) await referee.letAllEnd(CHECK)
      route.stops.push(stopOf(visit))
      // A reload would wipe out what is wrong.
      const picture = breach() || finding.rule === 'same-after-reload' ? await page.screenshot() : undefined
      if (!breach() && needsReload) await referee.compareWithReload(CHECK)
      const found = breach()
      if (!found) return undefined
      finding.message = found.message
      await this.keepEvidence(finding, visit, picture ?? (await page.screenshot()))
      return withoutLastCheck(route)
    })
    // A step that has lost its control makes the trail useless.
    return replayed.catch(() => undefined)
  }

  private async keepEvidence(finding: Finding, { sandbox, referee }: Visit, picture: Buffer): Promise<void> {
    const name = finding.scenario.replace(/^unconfirmed\/|\.yaml$/g, '')
    const files = { screenshot: `${name}.png`, reproduction: `${name}.repro.zip` }
    const { user = '', address } = referee.sight
    await writeFile(join(this.options.out, files.screenshot), picture)
    await writeFile(
      join(this.options.out, files.reproduction),
      (await sandbox.export({ as: user, to: address })).stream(),
    )
    Object.assign(finding, files)
  }
}
