import { Tally } from './tally'

const MOST_REDIRECTS = 3

/** What a run has learnt from changing the account in the header. A page is named by its place's `home`. */
export class SwitchHistory {
  /** Those who have a choice of accounts. */
  readonly users = new Set<string | undefined>()
  private readonly done = new Set<string>()
  private readonly redirectsByPage = new Tally()
  private readonly staysByAccount = new Tally()
  private readonly redirectsByAccount = new Tally()
  private readonly lackingPages = new Set<string>()

  /** The accounts that have had most pages so far are the likeliest to have this one. */
  oddsOfStaying(accountId: string, page: string): number {
    if (this.lackingPages.has(`${accountId} ${page}`)) return 0.01
    return Math.min((1 + this.staysByAccount.of(accountId)) / (1 + this.redirectsByAccount.of(accountId)), 3)
  }

  noteOutcome(accountId: string, page: string, hasStayed: boolean): void {
    if (hasStayed) this.staysByAccount.add(accountId)
    else {
      this.redirectsByAccount.add(accountId)
      this.lackingPages.add(`${accountId} ${page}`)
    }
  }

  /** The other account may not have this page, and then the change has shown nothing. */
  noteTry(page: string, heldRead: string, hasStayed: boolean): void {
    if (hasStayed || this.redirectsByPage.add(page) > MOST_REDIRECTS) this.done.add(`${page} ${heldRead}`)
  }

  isDone(page: string, heldRead: string): boolean {
    return this.done.has(`${page} ${heldRead}`)
  }
}
