import { setTimeout as sleep } from 'node:timers/promises'
import { didYouMean } from '~shared/similar-name'
import { heldLike } from '~workbench/protocol/held'
import type { Step } from '~workbench/protocol/scenario/schema'
import type { JournalSummary } from '~workbench/protocol/schemas'
import type { Run } from '../scenario-runner/expectations'
import { perform } from '../scenario-runner/steps'
import { crashesIn } from './no-crash'
import { OnlyOnce } from './only-once'
import { OwnAccount } from './own-account'
import { PageWatch } from './page-watch'
import { type Breach, breach, BUILT_IN_RULES, type Rules, type Sight } from './rule'
import { changesByReload, stillUnread, type View } from './same-after-reload'
import { type Sent, writesIn } from './saves'
import { TrueOutcome } from './true-outcome'

// These are in the page's own time, which passes only when it is told to.
const STEP_MS = 1000
/** Longer than a scan, or the time in which a change can be undone. */
const QUIET_MS = 10_000
/** Longer than a call may take. */
const ENDLESS_MS = 60_000

const WAITS = ['see', 'notSee', 'url', 'mail', 'downloaded', 'held', 'called', 'rows']
/** After these the page is out of date through no fault of its own. */
const FROM_OUTSIDE = ['callAs', 'changeData', 'advanceClock', 'setClock', 'setDialect', 'setPool']
const isOneOf = (step: Step, kinds: string[]): boolean => kinds.some((kind) => kind in step)

/** Performs steps, and judges the page by the rules after each. */
export class Referee {
  readonly breaches: Breach[] = []
  /** Of the last step. */
  sight!: Sight
  writes: Sent[] = []
  readonly watch: PageWatch
  readonly ownAccount: OwnAccount
  private readonly run: Run
  private readonly trueOutcome = new TrueOutcome()
  private readonly onlyOnce: OnlyOnce
  private lastCallId = 0
  private user: string | undefined
  private hasReloaded = false
  private isOutOfDate = false
  private unread: (string | undefined)[] = []

  private constructor(
    run: Run,
    private readonly ownRules: Rules,
  ) {
    this.watch = new PageWatch(run.page, run.sandbox)
    this.ownAccount = new OwnAccount(run.sandbox)
    this.onlyOnce = new OnlyOnce(run.sandbox, this.ownAccount)
    this.run = { ...run, isAtRest: true, settle: () => this.watch.pass(STEP_MS) }
    run.page.on('domcontentloaded', () => {
      this.hasReloaded = true
      this.isOutOfDate = false
      this.unread = []
    })
  }

  /** Call it before the portal opens, and `begin` after. */
  static async watch(run: Run, ownRules: Rules = {}): Promise<Referee> {
    const referee = new Referee(run, ownRules)
    await Promise.all([referee.watch.install(), referee.ownAccount.begin(), referee.onlyOnce.begin()])
    return referee
  }

  async begin(user: string | undefined): Promise<void> {
    this.user = user
    await this.judge(undefined)
  }

  /** It rejects only if the step cannot be performed. */
  async take(step: Step): Promise<void> {
    if ('rulesHold' in step) {
      await this.letAllEnd(step)
      return this.compareWithReload(step)
    }
    if ('release' in step && heldLike(await this.run.sandbox.held(), { ...step, endpoint: step.release }).length === 0)
      throw new Error('No such call is held.')
    const performed = perform(this.run, step).catch(async (error: unknown) => {
      // The next step would take a refused colleague for the user.
      if ('callAs' in step) await this.newCalls()
      throw error
    })
    await (isOneOf(step, WAITS) ? this.whileTimePasses(performed) : performed)
    if ('goto' in step && step.as !== undefined) this.user = step.as || undefined
    if (isOneOf(step, FROM_OUTSIDE)) this.isOutOfDate = true
    await this.judge(step, 'advanceClock' in step ? Math.min(step.advanceClock * 1000, ENDLESS_MS) : STEP_MS)
  }

  /** As `take`, but `rulesHold` rejects if a rule has been broken. */
  async expect(step: Step): Promise<void> {
    if (!('rulesHold' in step)) return this.take(step)
    const { rulesHold: wanted } = step
    const names = [...BUILT_IN_RULES, ...Object.keys(this.ownRules)]
    if (wanted !== true && !names.includes(wanted))
      throw new Error(`There is no rule '${wanted}'. ${didYouMean(wanted, names) ?? 'Name its file with --rules.'}`)
    await this.take(step)
    const broken = this.breaches.filter(({ rule }) => wanted === true || rule === wanted)
    if (broken.length > 0) throw new Error(broken.map(({ rule, message }) => `${rule}: ${message}`).join('\n'))
  }

  /** The first half of `rulesHold`. Faults are cleared last, since a write may be waiting for its time. */
  async letAllEnd(step: Step): Promise<void> {
    const { sandbox } = this.run
    await this.judge(step, QUIET_MS)
    await sandbox.clearFaults()
    const held = await sandbox.held()
    for (const { id } of held) await sandbox.release(id)
    if (held.length > 0) await this.judge(step, QUIET_MS)
    // The user has left, or has been told that the outcome is not known.
    if (held.some(({ hasCallerLeft }) => hasCallerLeft)) this.isOutOfDate = true
  }

  async compareWithReload(step: Step): Promise<void> {
    const view = async (): Promise<View> => ({ ...this.sight, ...(await this.watch.ask('data')) })
    const isComparable = !this.isOutOfDate && this.unread.length === 0
    const [before, { calls }, writes] = [isComparable ? await view() : undefined, this.sight, this.writes]
    await perform(this.run, { reload: true })
    await this.judge(step)
    this.sight.calls.unshift(...calls)
    this.writes.unshift(...writes)
    if (before) this.note(changesByReload(before, await view()))
  }

  private async whileTimePasses(expectation: Promise<unknown>): Promise<void> {
    const ended = expectation.then(
      () => true,
      () => true,
    )
    while (!(await Promise.race([ended, sleep(STEP_MS, false)]))) await this.watch.pass(STEP_MS)
    await expectation
  }

  private async newCalls(): Promise<JournalSummary[]> {
    const journal = await this.run.sandbox.operations.call('getJournal', { brief: true })
    const calls = journal.filter(({ id }) => id > this.lastCallId).reverse()
    this.lastCallId = calls.at(-1)?.id ?? this.lastCallId
    return calls
  }

  private async judge(step: Step | undefined, ms = STEP_MS): Promise<void> {
    const { watch, run } = this
    const { page, sandbox } = run
    await watch.pass(ms)
    let held = await sandbox.held()
    const isLoading = (): boolean => watch.isBusy && held.every(({ hasCallerLeft }) => hasCallerLeft)
    for (let waitedMs = 0; isLoading() && waitedMs < ENDLESS_MS; waitedMs += 2 * STEP_MS) {
      await watch.pass(2 * STEP_MS)
      held = await sandbox.held()
    }
    const [screen, calls] = await Promise.all([watch.ask('screen'), this.newCalls()])
    if (!step || !('callAs' in step))
      this.user = calls.findLast(({ email, fault }) => email && !fault)?.email ?? this.user
    // A write that lands after its page has gone is as good as a colleague's.
    if (calls.some(({ wasLeftWaiting }) => wasLeftWaiting)) this.isOutOfDate = true
    this.unread = stillUnread(this.unread, calls)
    const sight = { ...screen, page, sandbox, step, user: this.user, calls, told: watch.told.splice(0) }
    this.sight = sight
    this.writes = await writesIn(calls, sandbox)
    this.note(crashesIn(sight, watch.errors.splice(0), isLoading()))
    this.note(this.trueOutcome.judge(sight, this.writes, held))
    this.note(await this.onlyOnce.judge(sight, this.writes, held, this.hasReloaded))
    this.note(await this.ownAccount.judge(sight))
    for (const [name, rule] of Object.entries(this.ownRules)) this.note(await ownVerdict(name, rule, sight))
    this.hasReloaded = false
  }

  private note(breaches: Breach[]): void {
    for (const found of breaches)
      if (!this.breaches.some(({ likeness }) => likeness === found.likeness)) this.breaches.push(found)
  }
}

async function ownVerdict(name: string, rule: Rules[string], sight: Sight): Promise<Breach[]> {
  try {
    const message = await rule(sight)
    return message ? [breach(name, String(message))] : []
  } catch (error) {
    return [breach(name, `The rule threw: ${String(error).split('\n')[0]}`)]
  }
}
