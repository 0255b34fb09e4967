import * as z from 'zod'
import { calendarDate, searchTerm, sortType } from '~contract/common'
import { ASSET_CLASSES } from '~contract/portfolio/common'
import { transactionSort, transactionType } from '~contract/portfolio/transactions'
import { pageParam } from '~portal/lib/use-url-state'

export const transactionsView = z.object({
  tab: z.enum(['transactions', 'positions']).catch('transactions'),
  search: searchTerm.catch(''),
  type: transactionType.optional().catch(undefined),
  assetClass: z.enum(ASSET_CLASSES).optional().catch(undefined),
  dateFrom: calendarDate.optional().catch(undefined),
  dateTo: calendarDate.optional().catch(undefined),
  sortBy: transactionSort.catch('tradeDate'),
  sortType: sortType.catch('desc'),
  page: pageParam,
})
export type TransactionsView = z.output<typeof transactionsView>

export type Filters = Pick<TransactionsView, 'search' | 'type' | 'assetClass' | 'dateFrom' | 'dateTo'>
