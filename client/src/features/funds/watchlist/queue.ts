import type { Fund } from '~contract/funds'
import type { CallOptions } from '~portal/api/call'
import { dismissNotice, notify, UNDO_WINDOW_MS } from '~portal/lib/notices'
import { createStore } from '~portal/lib/store'
import { nameOf } from '../fund'

export interface Change {
  /** The account in which it was made, wherever the user has gone since. */
  clientId: string
  fund: Fund
  watched: boolean
  /** Puts it into the loaded list, in case that cannot be read again before the change stops being laid over it. */
  onSaved?: (change: Change) => unknown
}

interface Wait {
  change: Change
  /** It only reverses a change that was never sent, so the server need not hear of it. */
  cancelsOut: boolean
  timer: ReturnType<typeof setTimeout>
  noticeId: number
}

const keyOf = ({ clientId, fund }: Change): string => `${clientId} ${fund.isin}`

export const lastWords = (changes: Change[]): Change[] => [
  ...new Map(changes.map((change) => [keyOf(change), change])).values(),
]

/** Holds each watchlist change for the undo window, then sends the changes one at a time. */
export class WatchlistQueue {
  /** What the user has done and the server has not yet confirmed, oldest first. */
  readonly unconfirmed = createStore<Change[]>([])
  private readonly waiting = new Map<string, Wait>()
  private readonly due: Change[] = []
  private isSending = false

  /** `send` tells the user of a failure itself. */
  constructor(private readonly send: (change: Change, options?: CallOptions) => Promise<unknown>) {}

  request(change: Change): void {
    const earlier = this.waiting.get(keyOf(change))
    if (earlier) this.withdraw(earlier)
    const cancelsOut = earlier !== undefined && !earlier.cancelsOut && earlier.change.watched !== change.watched
    const wait: Wait = {
      change,
      cancelsOut,
      timer: setTimeout(() => {
        this.release(wait)
        void this.sendDue()
      }, UNDO_WINDOW_MS),
      noticeId: notify.undo(
        change.watched ? "Added to 'fund watchlist'" : "Removed from 'fund watchlist'",
        nameOf(change.fund),
        () => this.undo(wait),
      ),
    }
    this.waiting.set(keyOf(change), wait)
    if (!cancelsOut) this.unconfirmed.set([...this.unconfirmed.get(), change])
  }

  /** Sends everything now, for a page or a sign-in that is about to end and cannot wait its turn. */
  flush(options: CallOptions): void {
    for (const wait of this.waiting.values()) {
      dismissNotice(wait.noticeId)
      this.release(wait)
    }
    // Calls that leave together may arrive in any order, so only the last word on each fund goes.
    for (const change of lastWords(this.due.splice(0))) void this.save(change, options)
    this.unconfirmed.set([])
  }

  private undo(wait: Wait): void {
    const { change } = wait
    if (this.waiting.get(keyOf(change)) !== wait) return
    if (wait.cancelsOut) this.request({ ...change, watched: !change.watched })
    else this.withdraw(wait)
  }

  private stopWaiting({ change, timer }: Wait): void {
    clearTimeout(timer)
    this.waiting.delete(keyOf(change))
  }

  private withdraw(wait: Wait): void {
    this.stopWaiting(wait)
    dismissNotice(wait.noticeId)
    this.forget(wait.change)
  }

  private release(wait: Wait): void {
    this.stopWaiting(wait)
    if (!wait.cancelsOut) this.due.push(wait.change)
  }

  private forget(change: Change): void {
    this.unconfirmed.set(this.unconfirmed.get().filter((other) => other !== change))
  }

  private async sendDue(): Promise<void> {
    if (this.isSending) return
    this.isSending = true
    for (let change = this.due.shift(); change; change = this.due.shift()) await this.save(change)
    this.isSending = false
  }

  private async save(change: Change, options?: CallOptions): Promise<void> {
    await this.send(change, options)
    this.forget(change)
  }
}

export function withChange(funds: readonly Fund[], { fund, watched }: Pick<Change, 'fund' | 'watched'>): Fund[] {
  const others = funds.filter(({ isin }) => isin !== fund.isin)
  return watched ? [...others, fund] : others
}
