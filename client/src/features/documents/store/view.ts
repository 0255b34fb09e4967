import * as z from 'zod'
import { calendarDate, id, searchTerm, sortType } from '~contract/common'
import { DOCUMENT_KINDS, type DocumentKind, type NO_FILTERS } from '~portal/domain/documents/account-documents'
import { pageParam } from '~portal/lib/use-url-state'

export const storeSort = z.object({
  sortBy: z.enum(['publicationDate', 'title']).catch('publicationDate'),
  sortType: sortType.catch('desc'),
})

export const storeView = storeSort.extend({
  show: z.enum(['all', ...DOCUMENT_KINDS]).catch('all'),
  search: searchTerm.catch(''),
  categoryId: id.catch(''),
  dateFrom: calendarDate.catch(''),
  dateTo: calendarDate.catch(''),
  page: pageParam,
})

export type StoreView = z.output<typeof storeView>

export const KIND_LABELS: Record<DocumentKind, string> = {
  shared: 'Shared with you',
  'to-do': 'To do',
  sent: 'Sent by you',
}

export type Filters = typeof NO_FILTERS

export function isBackwards({ dateFrom, dateTo }: Filters): boolean {
  return Boolean(dateFrom && dateTo && dateFrom > dateTo)
}
