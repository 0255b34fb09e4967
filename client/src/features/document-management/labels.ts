import { type DocumentSummary, typeOf } from '~contract/documents'
import { isRegional, type Viewer } from '~portal/domain/users/viewer'
import { countOf } from '~portal/lib/format'
import { links } from '~portal/lib/links'

export const IMPORTANCE_LABELS = { LOW: 'Low', NORMAL: 'Normal', HIGH: 'High' }

export const KINDS = {
  general: { tab: 'General', name: 'General document', query: { type: 'DOCUMENT', recipientsType: 'GENERAL' } },
  client: {
    tab: 'Client-specific',
    name: 'Client-specific document',
    query: { type: 'DOCUMENT', recipientsType: 'CLIENT_SPECIFIC' },
  },
  requests: { tab: 'Requests', name: 'Document request', query: { type: 'DOCUMENT_REQUEST' } },
  kyc: { tab: 'KYC templates', name: 'KYC template', query: { type: 'KYC_TEMPLATE' } },
} as const
export type Kind = keyof typeof KINDS

/** What the date of each kind is the date of. */
export const DATE_HEADINGS: Record<Kind, string> = {
  general: 'Published',
  client: 'Published',
  requests: 'Created',
  kyc: 'Added',
}

export const recipientsTypeOf = ({ recipientsType, clientId }: DocumentSummary): 'GENERAL' | 'CLIENT_SPECIFIC' =>
  recipientsType ?? (clientId ? 'CLIENT_SPECIFIC' : 'GENERAL')

export function kindOf(document: DocumentSummary): Kind {
  const type = typeOf(document)
  if (type === 'DOCUMENT') return recipientsTypeOf(document) === 'GENERAL' ? 'general' : 'client'
  return type === 'KYC_TEMPLATE' ? 'kyc' : 'requests'
}

export function listLink(kind: Kind = 'general'): string {
  return kind === 'general' ? links.documentManagement : `${links.documentManagement}?tab=${kind}`
}

/** Where a new document is shown. A host that does not say its id leaves only the list. */
export function createdLink(created: { documentId?: string | null }, kind: Kind): string {
  return created.documentId ? links.documentInfo(created.documentId) : listLink(kind)
}

export function withTemplate(link: string, templateId: string): string {
  return `${link}${link.includes('?') ? '&' : '?'}${new URLSearchParams({ templateId })}`
}

export const backToList = (kind?: Kind): { to: string; label: string } => ({
  to: listLink(kind),
  label: 'Document management',
})

const FOR_ALL_REGIONS = 'Only an admin of all regions can change a KYC template for all portal accounts.'

function templateObstacle(document: DocumentSummary, viewer: Viewer): string | undefined {
  if (typeOf(document) !== 'KYC_TEMPLATE') return undefined
  if (!viewer.isAdmin) return 'Only an admin can change a KYC template.'
  return !document.clientId && isRegional(viewer) ? FOR_ALL_REGIONS : undefined
}

export const mayDelete = (document: DocumentSummary, viewer: Viewer): boolean => !templateObstacle(document, viewer)

/** Why a document cannot be edited, if it cannot. */
export function editObstacle(document: DocumentSummary, viewer: Viewer): string | undefined {
  if (typeOf(document) === 'DOCUMENT' && !viewer.isStaff)
    return 'Only an admin or a contributor can change a published document.'
  if (typeOf(document) === 'KYC_TEMPLATE') return templateObstacle(document, viewer)
  if (document.isClientInitiated) return 'The client sent this document unasked, so there is no request to change.'
  return document.state === 'CLIENT_SUBMITTED'
    ? 'The client has answered this request. Ask for a revision instead.'
    : undefined
}

export const isDownloadable = ({ state }: DocumentSummary): boolean => state === null || state === 'CLIENT_SUBMITTED'

export const ONLY_RECIPIENTS =
  'You can change which of your own accounts receive it. Any other change needs an admin of all those regions.'

export function outsideRegionsText(count: number | null): string {
  return `${countOf(count, 'portal account')} outside your regions also ${count === 1 ? 'has' : 'have'} access, and will keep it.`
}
