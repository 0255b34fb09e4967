import type { Fund, FundDetails, FundSort } from '~contract/funds'
import { isWhole, leftOut, withLeftOut } from '~shared/reading/left-out'
import { MONTHS_PER_YEAR } from '~shared/statistics'
import { foldText } from '~shared/text'
import type { Scope } from '~portal/lib/export/scope'
import { joined } from '~portal/lib/labels'

export const DEFAULT_SORT: FundSort = { sortBy: 'assetClass', sortType: 'asc' }

export const TOO_YOUNG =
  'This fund is active for less than one year, therefore not enough data of its performance is available to show'

/** The share classes of a fund have one name, so a row needs both. */
export const nameOf = ({ fundName, shareClass }: Fund): string => joined([fundName, shareClass], ' ')

/** What an export of one fund's figures is about. */
export const scopeOf = (fund: Fund): Scope => ({
  subject: `${fund.isin} ${nameOf(fund)}`,
  currency: fund.currency ?? undefined,
  asOf: fund.navDate,
})

export const isTooYoung = ({ performance }: FundDetails): boolean =>
  isWhole(performance.series) && performance.series.length < MONTHS_PER_YEAR

/** The server's order, for the lists that the portal puts together itself. */
export function sortFunds<Row extends Fund>(funds: readonly Row[], { sortBy, sortType }: FundSort): Row[] {
  const direction = sortType === 'asc' ? 1 : -1
  const byName = (a: Row, b: Row): number => foldText(nameOf(a)).localeCompare(foldText(nameOf(b)), 'en')
  const sorted = funds.toSorted((a, b) =>
    sortBy === 'assetClass'
      ? direction * (a.assetClass ?? '').localeCompare(b.assetClass ?? '', 'en') || byName(a, b)
      : direction * byName(a, b),
  )
  return withLeftOut(sorted, leftOut(funds))
}
