import type { HeldCall } from '~workbench/protocol/held'
import type { JournalSummary } from '~workbench/protocol/schemas'
import { type Breach, breach, quoted, type Sight } from './rule'
import { isCommitted, isSave, isWrite } from './saves'

/** Unlike 'The link is copied', or 'There was nothing to change'. */
const CLAIMS_A_CHANGE = /\b(been|successfully|saved|updated|deleted|added|removed|sent|published)\b/i

/** Compares what the user is told with what the fake has committed. */
export class TrueOutcome {
  /** Commits that no success has been shown for. */
  private untold: JournalSummary[] = []
  private lastRefused: JournalSummary | undefined
  /** The failure that was shown for a write that is still held, by its endpoint. */
  private readonly failedEarly = new Map<string | undefined, string>()
  private readonly givenUp = new Set<string>()

  judge({ step, calls, told }: Sight, held: HeldCall[]): Breach[] {
    const writes = calls.filter(({ endpoint }) => isWrite(endpoint))
    const isColleagues = step !== undefined && 'callAs' in step
    for (const write of writes) {
      if (isCommitted(write)) this.untold.push(write)
      else if (!isColleagues) {
        this.lastRefused = write
        // Only a commit that the portal may not have heard of can still make a later attempt a success.
        this.untold = this.untold.filter((commit) => commit.fault || commit.email !== write.email)
      }
    }
    const [success, failure] = (['success', 'failure'] as const).map((kind) => told.find((some) => some.kind === kind))
    // What a page says as it opens is about its own reads.
    const isAboutWrite = !isColleagues && !(step && 'reload' in step)
    const breaches = [
      ...this.judgeLateCommits(writes),
      ...(success ? this.judgeSuccess(success.text, writes, held) : []),
      ...(failure && isAboutWrite ? this.judgeFailure(failure.text, calls, held) : []),
    ]
    for (const { id, hasCallerLeft } of held) if (hasCallerLeft) this.givenUp.add(id)
    return breaches
  }

  private judgeSuccess(text: string, writes: JournalSummary[], held: HeldCall[]): Breach[] {
    const waiting = held.filter(({ endpoint }) => isSave(endpoint))
    const isBacked = this.untold.length > 0 || waiting.some(({ at }) => at === 'reply')
    const attempt = waiting[0] ?? writes[0] ?? this.lastRefused
    // Each of several writes that are under way together gets its own success.
    this.untold = this.untold.filter(({ fault }) => fault).slice(1)
    this.lastRefused = undefined
    if (isBacked || !CLAIMS_A_CHANGE.test(text)) return []
    const truth = attempt ? `${attempt.endpoint} was not committed` : 'nothing was sent'
    return [breach('true-outcome', `${quoted(text)} is shown, but ${truth}`, `success, but ${truth}`)]
  }

  private judgeFailure(text: string, calls: JournalSummary[], held: HeldCall[]): Breach[] {
    for (const { id, endpoint, hasCallerLeft } of held)
      if (hasCallerLeft && !this.givenUp.has(id) && isSave(endpoint)) this.failedEarly.set(endpoint, text)
    const [save] = calls.filter(({ endpoint }) => isSave(endpoint))
    // The failure may be that of any other call.
    return save && calls.every(isCommitted) ? [falseFailure(text, save)] : []
  }

  private judgeLateCommits(writes: JournalSummary[]): Breach[] {
    return writes.flatMap((write) => {
      const text = write.fault && this.failedEarly.get(write.endpoint)
      if (text) this.failedEarly.delete(write.endpoint)
      return text && isCommitted(write) ? falseFailure(text, write) : []
    })
  }
}

function falseFailure(text: string, { endpoint }: JournalSummary): Breach {
  const truth = `${endpoint} was committed`
  return breach('true-outcome', `${quoted(text)} is shown, but ${truth}`, `failure, but ${truth}`)
}
