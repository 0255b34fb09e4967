import { documentManagementApi } from '~contract/document-management'
import { type DocumentSummary, typeOf } from '~contract/documents'
import { useApi } from '~portal/api/use-api'
import { isRegional, useViewer } from '~portal/domain/users/viewer'
import { isPositive } from '~portal/lib/arithmetic'

/** Whether accounts outside the user's regions receive a published document. Its recipients are then all they can change. */
export function useIsShared(document: DocumentSummary): boolean {
  const mayBe = typeOf(document) === 'DOCUMENT' && !document.clientId
  const isRegionalViewer = isRegional(useViewer())
  const { data, isLoading } = useApi(
    documentManagementApi.getAccessList,
    mayBe ? { params: { id: document.documentId } } : null,
  )
  // So that a button is not shown and then taken away.
  return isLoading ? isRegionalViewer : isPositive(data?.totalAccessOutsideRegion)
}
