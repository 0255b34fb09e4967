import type { HeldCall } from '~workbench/protocol/held'
import type { JournalSummary } from '~workbench/protocol/schemas'
import { SHELL_CALLS } from '~workbench/tools/page-states/pages'
import { type Breach, breach, quoted, type Sight } from './rule'
import { isCommitted, isFailedRead, isSave, type Sent } from './saves'

/** Any other success claims a change. */
const CLAIMS_NOTHING = /\b(copied|nothing)\b/i

/** As a batch's count does, in '2 sent, 1 not known'. */
const ADMITS_A_GAP = /\d (failed|not known)\b/

/** Compares what the user is told with what the fake has committed. */
export class TrueOutcome {
  /** Commits that no success has been shown for. */
  private untold: JournalSummary[] = []
  private lastRefused: JournalSummary | undefined
  /** The failure that was shown for a write that is still held, by its endpoint. */
  private readonly failedEarly = new Map<string | undefined, string>()
  private readonly givenUp = new Set<string>()
  private address = ''

  judge({ step, calls, told, address }: Sight, writes: Sent[], held: HeldCall[]): Breach[] {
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
    // A page that stays shows its failed read with 'Try again'. One that opens may say that it cannot be shown.
    const others = address === this.address ? calls.filter((call) => !isPagesFailedRead(call)) : calls
    this.address = address
    const breaches = [
      ...this.judgeLateCommits(writes),
      ...(success ? this.judgeSuccess(success.text, writes, held) : []),
      ...(success && told.every(({ kind }) => kind === 'success') ? partialSuccess(success.text, writes) : []),
      ...(failure && isAboutWrite ? this.judgeFailure(failure.text, others, held) : []),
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
    return isBacked || CLAIMS_NOTHING.test(text) ? [] : [falseSuccess(text, attempt)]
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

const isPagesFailedRead = (call: JournalSummary): boolean =>
  isFailedRead(call) && call.status >= 500 && !SHELL_CALLS.some((name) => name === call.endpoint)

/** Nothing but success is shown, although only some of an action's saves were committed. */
function partialSuccess(text: string, writes: Sent[]): Breach[] {
  const saves = writes.filter(({ endpoint }) => isSave(endpoint))
  const committed = new Set(saves.filter(isCommitted).map(({ content }) => content))
  const lost = saves.find(({ content, status }) => status >= 500 && !committed.has(content))
  return lost && committed.size > 0 && !ADMITS_A_GAP.test(text) ? [falseSuccess(text, lost)] : []
}

function falseSuccess(text: string, attempt: { endpoint?: string } | undefined): Breach {
  const truth = attempt ? `${attempt.endpoint} was not committed` : 'nothing was sent'
  return breach('true-outcome', `${quoted(text)} is shown, but ${truth}`, `success, but ${truth}`)
}

function falseFailure(text: string, { endpoint }: JournalSummary): Breach {
  const truth = `${endpoint} was committed`
  return breach('true-outcome', `${quoted(text)} is shown, but ${truth}`, `failure, but ${truth}`)
}
