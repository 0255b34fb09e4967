import * as z from 'zod'
import { calendarDate, id, searchTerm, sortType } from '~contract/common'
import { pageParam } from '~portal/lib/use-url-state'

export const storeSort = z.object({
  sortBy: z.enum(['publicationDate', 'title']).catch('publicationDate'),
  sortType: sortType.catch('desc'),
})

export const storeView = storeSort.extend({
  search: searchTerm.catch(''),
  categoryId: id.catch(''),
  dateFrom: calendarDate.catch(''),
  dateTo: calendarDate.catch(''),
  page: pageParam,
})

export const NO_FILTERS = { search: '', categoryId: '', dateFrom: '', dateTo: '' }
export type Filters = typeof NO_FILTERS

export function isBackwards({ dateFrom, dateTo }: Filters): boolean {
  return Boolean(dateFrom && dateTo && dateFrom > dateTo)
}
