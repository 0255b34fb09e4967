import type { Account, User } from '~db/schema/people'
import type { SandboxClient } from '~workbench/protocol/client'
import { pageAt } from '~scripts/cli/test/coverage'
import { type Breach, breach, pathOf, quoted, type Sight } from './rule'
import { isCommitted, isSave } from './saves'

const PAGE_SIZE = 1000
/** Of a million or more, and not round, as a limit that many accounts have may be. */
const AMOUNT = /\d{1,3}(?:,\d{3})+,(?!000)\d{3}/g
/** Among their hundreds of amounts, two accounts may share one by chance, but hardly one this large or two. */
const isBeyondChance = (amount: string): boolean => Number(amount.replaceAll(',', '')) >= 100_000_000

async function allRows<Row>(sandbox: SandboxClient, table: string, where: object = {}): Promise<Row[]> {
  const found: Row[] = []
  for (;;) {
    const { rows, total } = await sandbox.rows(table, { ...where, limit: PAGE_SIZE, offset: found.length })
    found.push(...(rows as Row[]))
    if (found.length >= total || rows.length === 0) return found
  }
}

/** Worked out from the tables, so that a mistake in the fake's own guard shows too. */
async function barredFor(sandbox: SandboxClient, email: string): Promise<Account[]> {
  const [user] = await allRows<User>(sandbox, 'users', { email })
  if (!user) return []
  const ties = await Promise.all(
    ['memberships', 'deal_captains'].map((table) =>
      allRows<{ accountId: string }>(sandbox, table, { userId: user.id }),
    ),
  )
  const regions = user.isAdmin || user.isContributor ? user.regions : []
  return (await allRows<Account>(sandbox, 'accounts')).filter(
    ({ id, region }) => !regions.includes(region) && !ties.flat().some(({ accountId }) => accountId === id),
  )
}

/**
 * An account is known by its name, its mandate code, its amounts, links to its documents and the titles that only it
 * has. So is a row that stays on screen after a change of account, until the new account's data comes.
 */
export class OwnAccount {
  /** The account in the header or the heading, on a page that is about it. */
  current: Account | undefined
  accounts: Account[] = []
  /** As the user's access was when they first showed up. What they lose later, they have seen already. */
  private readonly barred = new Map<string, Account[]>()
  /** The account under which each amount was first seen. */
  private readonly amounts = new Map<string, Account>()
  private documents: { id: string; title: string; clientId: string | null }[] = []
  private before: Pick<Sight, 'address' | 'records'> = { address: '', records: [] }
  /** The rows that have outlasted the last change of account, as long as the user has done nothing since. */
  private carried: string[] = []
  /** The names of the files that have been uploaded, and of those that a save has followed. */
  private readonly uploaded: string[] = []
  private saved: string[] = []

  constructor(private readonly sandbox: SandboxClient) {}

  async begin(): Promise<void> {
    ;[this.accounts, this.documents] = await Promise.all([
      allRows<Account>(this.sandbox, 'accounts'),
      allRows<OwnAccount['documents'][number]>(this.sandbox, 'documents'),
    ])
  }

  async judge(seen: Sight): Promise<Breach[]> {
    const sight = this.withoutSavedFiles(seen)
    const { user, address, text, header, heading, dialog, main } = sight
    const path = pathOf(address)
    function found(mark: string, whose: string): Breach[] {
      // What the header opens is the same on every page.
      const like = text.includes(mark) && !main.includes(mark) ? 'outside the page' : pageAt(path)
      return [breach('own-account', `${pageAt(path)} shows ${quoted(mark)}, ${whose}`, like)]
    }
    // Staff's lists have no account in their address, and are about all of theirs, as their search is.
    const current = this.accounts.find(
      ({ id, name }) => (header.includes(name) || (heading === name && !dialog)) && path.split('/').includes(id),
    )
    const leftover = this.leftoverRow(sight, current)
    this.current = current
    const secret = user && (await this.barredMark(sight, user))
    if (secret) return found(secret, `which ${user} may not see`)
    if (!current) return []
    const others = this.accounts.filter(({ name }) => !current.name.includes(name))
    const mark =
      markIn(main, others) ?? this.foreignAmount(main, current) ?? (await this.documentOf(sight, others)) ?? leftover
    return mark ? found(mark, `of another account than ${current.name}`) : []
  }

  /** A user may name any account in a file that they share. One that is not saved must not go along to another. */
  private withoutSavedFiles(sight: Sight): Sight {
    const { step, calls, text, main } = sight
    if (step && 'upload' in step) this.uploaded.push(...step.upload.map((name) => name.replace(/\.\w+$/, '')))
    if (calls.some((call) => isSave(call.endpoint) && isCommitted(call))) this.saved = [...this.uploaded]
    const without = (words: string): string => this.saved.reduce((rest, name) => rest.replaceAll(name, ''), words)
    return { ...sight, text: without(text), main: without(main) }
  }

  private async barredMark(sight: Sight, user: string): Promise<string | undefined> {
    const barred = this.barred.get(user) ?? (await barredFor(this.sandbox, user))
    this.barred.set(user, barred)
    const markOf = async (some: Account[]): Promise<string | undefined> =>
      markIn(sight.text, some) ?? this.documentOf(sight, some)
    if (!(await markOf(barred))) return undefined
    // They may have been given access since.
    const still = new Set((await barredFor(this.sandbox, user)).map(({ id }) => id))
    return markOf(barred.filter(({ id }) => still.has(id)))
  }

  private foreignAmount(text: string, current: Account): string | undefined {
    const shown = [...new Set(text.match(AMOUNT))]
    for (const amount of shown) if (!this.amounts.has(amount)) this.amounts.set(amount, current)
    const foreign = shown.filter((amount) => this.amounts.get(amount) !== current)
    return foreign.length > 1 ? foreign[0] : foreign.find(isBeyondChance)
  }

  /** The title of a document of theirs that is linked to, or that is on screen and has no namesake elsewhere. */
  private async documentOf({ text, links }: Sight, owners: Account[]): Promise<string | undefined> {
    const linked = new Set(links.flatMap((link) => link.split(/[/?]/)))
    const isOwned = (clientId: string | null): boolean => owners.some(({ id }) => id === clientId)
    const target = this.documents.find(({ id, clientId }) => linked.has(id) && isOwned(clientId))
    if (target) return target.title
    const lines = new Set(text.split(/[\n\t]/).map((line) => line.trim()))
    const isTheirs = (title: string): boolean =>
      this.documents.every((other) => other.title !== title || isOwned(other.clientId))
    const find = (): string | undefined =>
      this.documents.find(({ title }) => lines.has(title) && isTheirs(title))?.title
    if (!find()) return undefined
    // Read afresh before it counts, since the user may have added a namesake.
    this.documents = await allRows(this.sandbox, 'documents')
    return find()
  }

  private leftoverRow(
    { step, address, records, hasFailedLoad }: Sight,
    current: Account | undefined,
  ): string | undefined {
    const { before, carried } = this
    const hasSwitched = current && this.current && current !== this.current
    const hasOnlyWaited =
      step && ('release' in step || 'rulesHold' in step) && address === before.address && !hasFailedLoad
    this.before = { address, records }
    if (!hasOnlyWaited) this.carried = hasSwitched ? records.filter((row) => row && before.records.includes(row)) : []
    return hasOnlyWaited ? carried.find((row) => !records.includes(row)) : undefined
  }
}

function markIn(text: string, accounts: Account[]): string | undefined {
  return accounts.flatMap(({ name, mandateCode }) => [name, mandateCode]).find((mark) => text.includes(mark))
}
