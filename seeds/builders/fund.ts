import { insertAll } from '~db/queries'
import { benchmarks, myFunds } from '~db/schema/funds'
import { storeFunds } from '../funds'
import { calendarOf } from '../funds/markets'
import { type FundPlan, TERMS } from '../funds/range'
import { benchmarkName, STRATEGIES } from '../funds/strategies'
import { withCheckDigit } from '../isin'
import { inventName } from '../people-names'
import { at } from '../portfolio/economy'
import { accountFinder, type Builder, DataError, listOf } from './context'

export const buildFunds: Builder<'fund'> = (context, items) => {
  const { db, faker, recipe, serial } = context
  const findAccount = accountFinder(db)
  const indices = db.select().from(benchmarks).all()
  const plans = items.map(
    ({ isin: given, name, assetClass, sfdrArticle = 8, ageInMonths = 72, shareClasses = 1 }, position): FundPlan => {
      const index = serial + position
      const strategies = STRATEGIES.filter((strategy) => !assetClass || strategy.assetClass === assetClass)
      const strategy = at(strategies, position % strategies.length)
      // The seeded ISINs start with LU9.
      const isin = (classIndex: number): string =>
        (classIndex === 0 && given) || withCheckDigit(`LU8${String(index).padStart(7, '0')}${classIndex}`)
      return {
        index,
        fundName: name ?? `${strategy.name} Fund ${index}`,
        strategy,
        article: sfdrArticle,
        ageInMonths,
        classes: TERMS.slice(0, shareClasses).map((terms, classIndex) => ({ ...terms, isin: isin(classIndex) })),
      }
    },
  )
  storeFunds(context, calendarOf(recipe.today), plans, (strategy) => {
    const benchmark = indices.find(({ name }) => name === benchmarkName(strategy))
    if (!benchmark) throw new DataError(undefined, `The benchmark '${benchmarkName(strategy)}' was deleted`)
    const { givenName, familyName } = inventName(faker)
    return { benchmark, manager: `${givenName} ${familyName}` }
  })
  const made = plans.map(({ fundName, classes }) => ({
    id: at(classes, 0).isin,
    name: fundName,
    isins: classes.map(({ isin }) => isin),
  }))
  insertAll(
    db,
    myFunds,
    made.flatMap(({ id: isin }, position) =>
      listOf(at(items, position).accountId ?? []).map((id) => ({ accountId: findAccount(id).id, isin })),
    ),
  )
  return made
}
