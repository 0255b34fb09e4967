import { documentsApi } from '~contract/documents'
import { useApi } from '~portal/api/use-api'
import type { Scope } from '~portal/lib/export/scope'

/** The filters that every list of documents has, in words. The period is of the publication date. */
export function useFilterScope(
  { search, categoryId, dateFrom, dateTo }: Record<'search' | 'categoryId' | 'dateFrom' | 'dateTo', string>,
  clientAccountId?: string,
): Scope {
  const categories = useApi(documentsApi.listCategories, { body: { clientAccountId } })
  const category = categories.data?.find(({ id }) => id === categoryId)?.categoryName ?? categoryId
  return { period: { from: dateFrom, to: dateTo }, filters: { Search: search, Category: category } }
}
