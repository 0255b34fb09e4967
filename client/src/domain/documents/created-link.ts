import { widgetLink } from '~shared/widgets'
import { links } from '~portal/lib/links'

/** Where a client's view shows a new document. A host that does not say its id leaves only the list. */
export function documentOrStoreLink(created: { documentId?: string | null }, clientId: string): string {
  return created.documentId ? links.document(created.documentId, clientId) : widgetLink('DOCUMENT_STORE', clientId)
}
