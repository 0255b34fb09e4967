import type { Account, User } from '~db/schema/people'
import type { SandboxClient } from '~workbench/protocol/client'
import { pageAt } from '~scripts/cli/test/coverage'
import { type Breach, breach, quoted, type Sight } from './rule'

const PAGE_SIZE = 1000
/** An amount that two accounts will not share by chance, as they may a round limit. */
const AMOUNT = /\d{1,3}(?:,\d{3})+,(?!000)\d{3}/g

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

/** An account is known by its name, its mandate code, its amounts, and the titles of the documents that only it has. */
export class OwnAccount {
  /** The account in the header, on a page that is about it. */
  current: Account | undefined
  accounts: Account[] = []
  /** As the user's access was when they first showed up. What they lose later, they have seen already. */
  private readonly barred = new Map<string, Account[]>()
  private readonly visited = new Set<Account>()
  /** The account under which each amount was first seen. */
  private readonly amounts = new Map<string, Account>()
  private titles: { title: string; clientId: string | null }[] | undefined

  constructor(private readonly sandbox: SandboxClient) {}

  async begin(): Promise<void> {
    this.accounts = await allRows<Account>(this.sandbox, 'accounts')
  }

  async judge({ user, step, address, text, header, main }: Sight): Promise<Breach[]> {
    const path = address.replace(/\?.*/, '')
    const found = (mark: string, whose: string): Breach[] => [
      breach('own-account', `${pageAt(path)} shows ${quoted(mark)}, ${whose}`, pageAt(path)),
    ]
    const secret = user && (await this.barredMark(text, user))
    if (secret) return found(secret, `which ${user} may not see`)
    // Staff's own pages have no account in their address, and are about all of theirs.
    const current = this.accounts.find(({ id, name }) => header.includes(name) && path.split('/').includes(id))
    this.current = current
    if (!current) return []
    this.visited.add(current)
    const others = this.accounts.filter(({ name }) => !current.name.includes(name))
    // Reading all titles takes time, so it waits for a change of account or a search.
    const mayBeMixed = this.visited.size > 1 || (step !== undefined && 'fill' in step)
    const mark =
      markIn(main, others) ??
      this.foreignAmount(main, current) ??
      (mayBeMixed ? await this.foreignTitle(text, current) : undefined)
    return mark ? found(mark, `of another account than ${current.name} in the header`) : []
  }

  private async barredMark(text: string, user: string): Promise<string | undefined> {
    const barred = this.barred.get(user) ?? (await barredFor(this.sandbox, user))
    this.barred.set(user, barred)
    if (!markIn(text, barred)) return undefined
    // They may have been given access since.
    const still = new Set((await barredFor(this.sandbox, user)).map(({ id }) => id))
    return markIn(
      text,
      barred.filter(({ id }) => still.has(id)),
    )
  }

  private foreignAmount(text: string, current: Account): string | undefined {
    const shown = text.match(AMOUNT) ?? []
    for (const amount of shown) if (!this.amounts.has(amount)) this.amounts.set(amount, current)
    return shown.find((amount) => this.amounts.get(amount) !== current)
  }

  private async foreignTitle(text: string, current: Account): Promise<string | undefined> {
    const lines = new Set(text.split(/[\n\t]/).map((line) => line.trim()))
    const isForeign = (title: string): boolean =>
      this.titles?.every((other) => other.title !== title || (other.clientId ?? current.id) !== current.id) ?? false
    const find = (): string | undefined => this.titles?.find(({ title }) => lines.has(title) && isForeign(title))?.title
    if (this.titles && !find()) return undefined
    // Read afresh before it counts, since the user may have added a namesake.
    this.titles = await allRows(this.sandbox, 'documents')
    return find()
  }
}

function markIn(text: string, accounts: Account[]): string | undefined {
  return accounts.flatMap(({ name, mandateCode }) => [name, mandateCode]).find((mark) => text.includes(mark))
}
