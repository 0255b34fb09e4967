import { notify } from '~portal/lib/notices'
import { inTurn } from '~portal/lib/turns'
import { type Look, LOOKING_MINUTES } from './evidence'
import { perUser } from './per-user'
import { refresh } from './read-cache'
import { session } from './session'
import { noteAsUnconfirmed } from './unconfirmed'
import type { Write } from './write'

const [FIRST_PAUSE_MS, LONGEST_PAUSE_MS] = [250, 5000]

export type Outcome<Reply = unknown> =
  /** With as much of the reply as is known. */
  | { status: 'saved'; reply: Partial<Reply> }
  | { status: 'not saved'; error: unknown }
  | { status: 'not known'; doubt: Doubt<Reply> }

/** The last unconfirmed attempt at each subject. */
export const doubts = perUser<Doubt>()
const searches = perUser<object>()

/** The subject of the write that made each new record, where the user has sent several of one name. */
const makers = perUser<string>()
const onTheirWay = new Set<Write>()

const isNamesake = (one: Write, other: Write): boolean => one.about === other.about && one.subject !== other.subject

/** Sends a write so that its record is not taken for that of an open attempt of the same name, as to other recipients. */
export async function sendApart<Reply>(write: Write<Reply>, look: Look<Reply> | undefined): Promise<Reply | null> {
  onTheirWay.add(write)
  try {
    const reply = await write.send()
    if (isCreation(write) && [...doubts.values()].some(({ attempt }) => isNamesake(attempt.write, write)))
      for (const trace of (await look?.().catch(() => undefined)) ?? [])
        makers.set(JSON.stringify(trace), write.subject)
    return reply
  } finally {
    onTheirWay.delete(write)
  }
}

const isCreation = ({ evidence }: Write): boolean => typeof evidence === 'object' && 'lookalikes' in evidence

/** Resolves to whether it was found in time. It ends without a word when another search takes its name, or the user goes. */
async function keepLooking(name: string, isFound: () => Promise<boolean>): Promise<boolean | undefined> {
  const search = {}
  searches.set(name, search)
  const isWanted = (): boolean => searches.get(name) === search
  const deadline = Date.now() + LOOKING_MINUTES * 60_000
  for (let pause = FIRST_PAUSE_MS; Date.now() < deadline; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
    await new Promise((resolve) => setTimeout(resolve, pause))
    // One at a time, so that a batch of slow writes does not flood a server that is struggling.
    if (await inTurn(searches, async () => isWanted() && isFound().catch(() => false))) return isWanted() || undefined
    if (!isWanted()) return undefined
  }
  return false
}

interface Attempt<Reply> {
  write: Write<Reply>
  error: unknown
  look: Look<Reply> | undefined
  /** The server has stopped working on it, so a look that finds nothing is proof. */
  hasEnded: boolean
}

/** A write that the server did not confirm. */
export class Doubt<Reply = unknown> {
  outcome: Outcome<Reply> = { status: 'not known', doubt: this }
  isLookedFor = false
  /** Whether the last look got an answer. */
  isReadable = false
  /**
   * The outcome once it is known, or 'not known' when the looking has ended. It never resolves if nothing can be looked
   * for, or if a later attempt has taken this one's place.
   */
  readonly later: Promise<Outcome<Reply>>
  private settle = (): void => undefined

  constructor(readonly attempt: Attempt<Reply>) {
    this.later = new Promise((resolve) => (this.settle = () => resolve(this.outcome)))
  }

  /** Looks once more. */
  async check(): Promise<Outcome<Reply>> {
    const { write, look, hasEnded, error } = this.attempt
    if (!look || this.outcome.status === 'saved') return this.outcome
    this.isReadable = true
    const traces = await look().catch(() => void (this.isReadable = false))
    const own = traces?.find((trace) => (makers.get(JSON.stringify(trace)) ?? write.subject) === write.subject)
    if (own) {
      this.outcome = { status: 'saved', reply: own }
      if (isCreation(write)) makers.set(JSON.stringify(own), write.subject)
      if (doubts.get(write.subject) === this) doubts.delete(write.subject)
    } else if (traces && hasEnded) this.outcome = { status: 'not saved', error }
    if (this.outcome.status !== 'not known' && (doubts.get(write.subject) ?? this) === this)
      noteAsUnconfirmed(write, false)
    return this.outcome
  }

  async keepLooking(): Promise<void> {
    const { write, look } = this.attempt
    this.isLookedFor = look !== undefined && session.get() !== null
    if (!this.isLookedFor) return
    const isKnown = async (): Promise<boolean> =>
      ![...onTheirWay].some((other) => isNamesake(other, write)) && (await this.check()).status !== 'not known'
    const isFound = await keepLooking(write.subject, isKnown)
    this.isLookedFor = false
    if (isFound !== undefined) this.settle()
  }

  /** Another attempt has been sent. This one may still land, as a twin of that one or on top of it. */
  giveWayTo(next: Write, nextLook: Look<unknown> | undefined): void {
    const { write, look } = this.attempt
    doubts.delete(write.subject)
    searches.delete(write.subject)
    if (!look || this.outcome.status !== 'not known') return
    const warnIf = async (isFound: () => Promise<boolean>, text: string): Promise<void> => {
      if (!(await keepLooking(`late ${write.subject}`, isFound))) return
      await refresh(write.stales)
      notify.lasting('warning', text, write.about)
    }
    if (isCreation(write)) {
      const hasTwin = async (): Promise<boolean> => {
        const traces = [...((await look()) ?? []), ...((await nextLook?.()) ?? [])]
        return new Set(traces.map((trace) => JSON.stringify(trace))).size > 1
      }
      void warnIf(hasTwin, 'Both of your attempts went through, so this now exists twice.')
    } else if (nextLook && write.content !== next.content) {
      const hasUndoneNext = async (): Promise<boolean> => Boolean((await look())?.length) && !(await nextLook())?.length
      void warnIf(hasUndoneNext, 'Your earlier attempt has arrived late, and has undone your later change.')
    }
  }
}

/** A new change makes it meaningless to ask whether an old one has undone the one before it. */
export const stopLookingForLate = (subject: string): void => void searches.delete(`late ${subject}`)
