import { foldText } from '~shared/text'
import { didYouMean } from '~shared/similar-name'
import type { Db } from '~db/database'
import { categories } from '~db/schema/documents'
import { type Account, accounts } from '~db/schema/people'
import type { SeedContext } from '../context'
import { ACCOUNT_IDS } from '../personas'
import type { Recipe } from '../profiles'
import type { Kind, Made, Values } from './values'

export interface BuildContext extends SeedContext {
  /** What the sandbox was seeded from. Its day is that of the figures, while `today` follows the clock. */
  recipe: Recipe
  now: string
  /** The first of the numbers that were taken from the sandbox's counter: one for each thing to make. */
  serial: number
}

/** Makes one thing of each item. The items differ only in their numbered texts. */
export type Builder<Name extends Kind> = (context: BuildContext, items: Values[Name][]) => Made[Name][]

/** A value that cannot be used. Without a field, the change as a whole is at fault. */
export class DataError extends Error {
  constructor(
    readonly field: string | undefined,
    message: string,
  ) {
    super(message)
  }
}

export const DEFAULT_ACCOUNT = ACCOUNT_IDS.pension

export function accountFinder(db: Db): (id: string) => Account {
  const all = db.select().from(accounts).all()
  const byId = new Map(all.map((account) => [account.id, account]))
  return (id) => {
    const account = byId.get(id)
    if (!account) throw new DataError('accountId', `There is no account '${id}'`)
    return account
  }
}

export const listOf = (ids: string | string[]): string[] => [...new Set([ids].flat())]

/** By id or by name. */
export function categoryFinder(db: Db): (given: string) => string {
  const all = db.select().from(categories).all()
  const ids = new Map(all.flatMap(({ id, categoryName }) => [id, categoryName].map((key) => [foldText(key), id])))
  return (given) => {
    const id = ids.get(foldText(given))
    if (id) return id
    const names = all.map(({ categoryName }) => categoryName)
    throw new DataError(
      'category',
      `There is no category '${given}'. ${didYouMean(given, names) ?? `There are ${names.join(', ')}`}`,
    )
  }
}
