import type { SandboxClient } from '~workbench/protocol/client'
import type { HeldCall } from '~workbench/protocol/held'
import type { JournalSummary } from '~workbench/protocol/schemas'
import { type Breach, breach, quoted, type Sight } from './rule'
import { isCommitted, isSave } from './saves'

const CHECKPOINT = 'Before the rules'
/** The titles of the questions that the portal asks before it repeats a write. */
const WARNING = /earlier attempt/

/** The records and mails that have been made twice since the start and are not yet `known`. They are from then on. */
async function newTwins(sandbox: SandboxClient, known: Set<string>): Promise<string[]> {
  const [counts, twins] = [new Map<string, number>(), [] as string[]]
  for (const { table, kind, after } of await sandbox.changesSince(CHECKPOINT)) {
    const { title, name, subject, to, clientId } = after ?? {}
    const label = title ?? subject ?? name
    if (kind !== 'insert' || typeof label !== 'string') continue
    const key = JSON.stringify([table, label, to, clientId])
    const count = (counts.get(key) ?? 0) + 1
    counts.set(key, count)
    if (count > 1 && !known.has(`${key} ${count}`)) twins.push(`${quoted(label)} is in ${table} twice`)
    known.add(`${key} ${count}`)
  }
  return twins
}

/** An intent lasts until the user is told of its success, is warned and answers, or leaves the page. */
export class OnlyOnce {
  private intent = 0
  private path = ''
  private readonly sent = new Set<string>()
  private readonly known = new Set<string>()
  /** A held call reaches the journal late, but belongs to the intent in which it was made. */
  private readonly intentOfHeld = new Map<string | undefined, number>()

  constructor(private readonly sandbox: SandboxClient) {}

  async begin(): Promise<void> {
    await this.sandbox.checkpoint(CHECKPOINT)
  }

  async judge({ step, calls, told, address }: Sight, held: HeldCall[], hasReloaded: boolean): Promise<Breach[]> {
    if (step && 'click' in step && WARNING.test(step.dialog ?? '')) this.intent++
    const breaches: Breach[] = []
    const saves = calls.filter((some) => isSave(some.endpoint))
    for (const call of saves) {
      const [twin] = (await this.isRepeat(call)) ? await newTwins(this.sandbox, this.known) : []
      if (twin)
        breaches.push(breach('only-once', `${call.endpoint} was sent twice for one intent: ${twin}`, call.endpoint))
    }
    // What the user has made twice on purpose must not be blamed on a later write.
    if (saves.length > 0 && !held.some(({ endpoint }) => isSave(endpoint))) await newTwins(this.sandbox, this.known)
    for (const { endpoint } of held) if (!this.intentOfHeld.has(endpoint)) this.intentOfHeld.set(endpoint, this.intent)
    const path = address.replace(/\?.*/, '')
    if (hasReloaded || path !== this.path || told.some(({ kind }) => kind === 'success')) this.intent++
    this.path = path
    return breaches
  }

  private async isRepeat(call: JournalSummary): Promise<boolean> {
    const wasHeld = call.fault?.effect.kind === 'hold'
    const intent = (wasHeld ? this.intentOfHeld.get(call.endpoint) : undefined) ?? this.intent
    if (wasHeld) this.intentOfHeld.delete(call.endpoint)
    if (!isCommitted(call)) return false
    const { request } = await this.sandbox.operations.call('getJournalEntry', { entryId: call.id })
    const key = JSON.stringify([intent, call.email, call.path, request.body])
    return this.sent.size === this.sent.add(key).size
  }
}
