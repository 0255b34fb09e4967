import type { Account } from '~db/schema/people'
import type { SandboxClient } from '~workbench/protocol/client'
import type { HeldCall } from '~workbench/protocol/held'
import { type Breach, breach, pathOf, quoted, type Sight } from './rule'
import { isCommitted, isSave, isSignIn, type Sent } from './saves'

const CHECKPOINT = 'Before the rules'
/** The titles of the questions that the portal asks before it repeats a write. */
const WARNING = /earlier attempt/
/** A question about many accounts names only the first. */
const NAMES_SOME = /\d more\b/
const CLOCK_STEPS = ['advanceClock', 'setClock']

/** A write that may have made something twice. */
interface Suspect extends Pick<Sent, 'endpoint'> {
  /** If not, it has only reused the user's input, which is wrong for a document alone. */
  isRepeat: boolean
}

interface Twin {
  table: string
  label: string
}

/** The records and mails that have been made twice since the start and are not yet `known`. They are from then on. */
async function newTwins(sandbox: SandboxClient, known: Set<string>): Promise<Twin[]> {
  const [counts, twins] = [new Map<string, number>(), [] as Twin[]]
  for (const { table, kind, after } of await sandbox.changesSince(CHECKPOINT)) {
    const { title, name, subject, to, clientId } = after ?? {}
    const label = title ?? subject ?? name
    if (kind !== 'insert' || typeof label !== 'string') continue
    const key = JSON.stringify([table, label, to, clientId])
    const count = (counts.get(key) ?? 0) + 1
    counts.set(key, count)
    if (count > 1 && !known.has(`${key} ${count}`)) twins.push({ table, label })
    known.add(`${key} ${count}`)
  }
  return twins
}

/**
 * An intent lasts until the user is told of its success, is warned and answers, or leaves the page. What they have
 * entered outlasts a success, and still makes only one document.
 */
export class OnlyOnce {
  private intent = 0
  private before: Pick<Sight, 'address' | 'dialog'> = { address: '', dialog: '' }
  private readonly sent = new Set<string>()
  /** The kinds of write that have been committed since the user last entered something. */
  private readonly sentWithInput = new Set<string>()
  private readonly known = new Set<string>()
  /** A held call reaches the journal late, but belongs to the intent in which it was made. */
  private readonly intentOfHeld = new Map<string | undefined, number>()

  constructor(
    private readonly sandbox: SandboxClient,
    private readonly world: { accounts: Account[] },
  ) {}

  async begin(): Promise<void> {
    await this.sandbox.checkpoint(CHECKPOINT)
  }

  async judge(sight: Sight, writes: Sent[], held: HeldCall[], hasReloaded: boolean): Promise<Breach[]> {
    const suspects = this.suspectsAmong(writes, sight)
    // Also read without a suspect: what the user has made twice on purpose must not be blamed on a later write. Nor
    // must the mail of a new month, which a user gets for each account.
    const hasMovedClock = CLOCK_STEPS.some((kind) => sight.step && kind in sight.step)
    const isSettled = (writes.length > 0 || hasMovedClock) && !held.some(({ endpoint }) => isSave(endpoint))
    const twins = suspects.length > 0 || isSettled ? await newTwins(this.sandbox, this.known) : []
    this.followIntent(sight, writes, held, hasReloaded)
    return suspects.flatMap(({ endpoint, isRepeat }) => {
      const twin = twins.find(({ table }) => isRepeat || table === 'documents')
      const twice = twin && `${quoted(twin.label)} is in ${twin.table} twice`
      return twice ? breach('only-once', `${endpoint} was sent twice for one intent: ${twice}`, endpoint) : []
    })
  }

  private suspectsAmong(writes: Sent[], { step = {} }: { step?: object }): Suspect[] {
    const isWarned = 'click' in step && WARNING.test(this.before.dialog)
    if (isWarned) this.intent++
    if (isWarned || 'fill' in step || 'upload' in step) this.sentWithInput.clear()
    // The rows of one batch each have their own input.
    const sentBefore = new Set(this.sentWithInput)
    return writes.flatMap((write) => {
      if (isSignIn(write.endpoint)) return []
      const kind = isCommitted(write) && !wasHeld(write) ? `${write.email} ${write.endpoint}` : undefined
      if (kind) this.sentWithInput.add(kind)
      const isRepeat = this.isRepeat(write) || ('click' in step && !isWarned && this.isUnasked(write))
      return isRepeat || (kind && sentBefore.has(kind)) ? { endpoint: write.endpoint, isRepeat } : []
    })
  }

  private followIntent(sight: Sight, writes: Sent[], held: HeldCall[], hasReloaded: boolean): void {
    for (const { endpoint } of held) if (!this.intentOfHeld.has(endpoint)) this.intentOfHeld.set(endpoint, this.intent)
    const hasLeft = hasReloaded || pathOf(sight.address) !== pathOf(this.before.address)
    // The user pool cannot be asked what became of a call, so after its failure a user has to try again.
    const hasPoolFailed = writes.some(({ endpoint, status }) => !isSave(endpoint) && status !== 200)
    if (hasLeft) this.sentWithInput.clear()
    if (hasLeft || hasPoolFailed || sight.told.some(({ kind }) => kind === 'success')) this.intent++
    this.before = sight
  }

  private isRepeat(write: Sent): boolean {
    const intent = (wasHeld(write) ? this.intentOfHeld.get(write.endpoint) : undefined) ?? this.intent
    if (wasHeld(write)) this.intentOfHeld.delete(write.endpoint)
    return isCommitted(write) && this.sent.size === this.sent.add(`${intent} ${write.content}`).size
  }

  /** The question that the user has answered named other accounts than the one that was written to. */
  private isUnasked({ content }: Sent): boolean {
    const { dialog } = this.before
    const named = this.world.accounts.filter(({ name }) => dialog.includes(name))
    const isAbout = ({ id }: Account): boolean => content.includes(id)
    return named.length > 0 && !NAMES_SOME.test(dialog) && !named.some(isAbout) && this.world.accounts.some(isAbout)
  }
}

const wasHeld = ({ fault }: Sent): boolean => fault?.effect.kind === 'hold'
