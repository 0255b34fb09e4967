import { useEffect } from 'react'
import { accountsApi } from '~contract/accounts'
import { documentsApi, type DocumentSummary } from '~contract/documents'
import { refresh } from '~portal/api/read-cache'
import { useFilteredApi, useFilteredRead } from '~portal/api/use-filtered-api'
import { useAccount } from '~portal/domain/accounts/account'
import { documentsOf, kindOf, type ListRequest } from '~portal/domain/documents/account-documents'
import { fetchAllDocuments } from '~portal/domain/documents/all-documents'
import type { Gathering } from '~portal/lib/export/export-column'
import { PAGE_SIZE, pageQuery } from '~portal/ui/table/Pagination'
import type { Loadable } from '~portal/ui/ViewState'
import type { ListAll } from './use-download-all'
import { isBackwards, type StoreView } from './view'

/** The hosts are only known to pick out requests, so the kinds are told apart here, in all that matches. */
async function fetchKind(
  { query, body }: ListRequest,
  show: StoreView['show'],
  gathering?: Gathering,
): Promise<DocumentSummary[]> {
  const type = show === 'to-do' || show === 'sent' ? 'DOCUMENT_REQUEST' : undefined
  const all = await fetchAllDocuments({ query: { ...query, type }, body }, gathering)
  return all.filter((document) => show === 'all' || kindOf(document) === show)
}

interface StoreList {
  list: Loadable<{ documents: DocumentSummary[]; total: number | null }>
  /** Every page of it, as the hosts have it now. */
  listAll: ListAll
}

export function useStoreList({ show, page, sortBy, sortType, ...filters }: StoreView): StoreList {
  const account = useAccount()
  const request = documentsOf(account, { ...filters, sortBy, sortType })
  const isAsked = !isBackwards(filters)
  const ofAllKinds = useFilteredApi(
    documentsApi.listDocuments,
    isAsked && show === 'all' ? { ...request, query: { ...request.query, ...pageQuery(page) } } : null,
    filters,
  )
  const { data, ...ofOneKind } = useFilteredRead(
    documentsApi.listDocuments,
    fetchKind,
    isAsked && show !== 'all' ? [request, show] : null,
    filters,
  )
  const onePage = data && {
    documents: data.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE),
    total: data.length,
  }
  // A host may answer with an empty list once the store has been turned off. The guard then says so.
  const reply = show === 'all' ? ofAllKinds.data?.documents : data
  useEffect(() => {
    if (reply?.length === 0) void refresh([accountsApi.getClientAccount.name])
  }, [reply])
  return {
    list: show === 'all' ? ofAllKinds : { ...ofOneKind, data: onePage },
    listAll: (gathering) => fetchKind(request, show, gathering),
  }
}
