import * as z from 'zod'
import { calendarDate, id, searchTerm, sortType } from '~contract/common'
import { DOCUMENT_STATES } from '~contract/documents'
import { pageParam } from '~portal/lib/use-url-state'

export const view = z.object({
  tab: z.enum(['general', 'client', 'requests', 'kyc']).catch('general'),
  search: searchTerm.catch(''),
  clientId: id.catch(''),
  categoryId: id.catch(''),
  state: z.enum(['', ...DOCUMENT_STATES]).catch(''),
  dateFrom: calendarDate.catch(''),
  dateTo: calendarDate.catch(''),
  sortBy: z.enum(['publicationDate', 'title', 'updatedDate']).catch('publicationDate'),
  sortType: sortType.catch('desc'),
  page: pageParam,
})
export type View = z.output<typeof view>

export interface ViewProps {
  view: View
  update: (changes: Partial<View>) => void
}

export const NO_FILTERS = { search: '', clientId: '', categoryId: '', state: '', dateFrom: '', dateTo: '' } as const

export const hasAccount = (tab: View['tab']): boolean => tab === 'client' || tab === 'requests'
