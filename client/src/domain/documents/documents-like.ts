import { documentManagementApi } from '~contract/document-management'
import type { DocumentDetails, DocumentSummary } from '~contract/documents'
import type { UploadedFile } from '~contract/uploads'
import { isWhole } from '~shared/reading/left-out'
import { foldText } from '~shared/text'
import { call } from '~portal/api/call'
import type { Lookalike } from '~portal/api/evidence'
import { present } from '~portal/lib/arithmetic'
import { fetchAllDocuments } from './all-documents'
import { readDocument } from './document-reads'

/** Dates and marks are not among them, since a host may well put its own in their place. */
const TEXTS = ['clientId', 'recipientsType', 'description', 'descriptionWhatAndHow', 'descriptionWhy'] as const

interface Sent extends Partial<Record<(typeof TEXTS)[number], string>> {
  title: string
  file?: UploadedFile
  files?: UploadedFile[]
  clientIds?: string[]
  isClientInitiated?: boolean
}

const differ = (a: string | null | undefined, b: string | null | undefined): boolean =>
  present(a) && present(b) && foldText(a) !== foldText(b)

/** What the host leaves out contradicts nothing. */
function contradicts(stored: DocumentDetails, sent: Sent): boolean {
  if (stored.isStartedByCaller === false) return true
  if (present(stored.isClientInitiated) && stored.isClientInitiated !== Boolean(sent.isClientInitiated)) return true
  if (TEXTS.some((name) => differ(stored[name], sent[name]))) return true
  const upload = sent.file ?? sent.files?.[0]
  const names = sent.isClientInitiated ? stored.revisions[0]?.files.map(({ name }) => name) : [stored.fileName]
  return names !== undefined && names.length > 0 && names.every((name) => differ(name, upload?.name))
}

async function reachesAll(id: string, clientIds: string[]): Promise<boolean> {
  const { portalAccounts } = await call(documentManagementApi.getAccessList, { params: { id } })
  return !isWhole(portalAccounts) || clientIds.every((clientId) => portalAccounts.some(({ id }) => id === clientId))
}

/** The evidence of a new document, which is looked for by its title. */
export function documentsLike(
  sent: Sent,
  type: NonNullable<DocumentSummary['type']>,
  clientAccountId: string | undefined,
): { lookalikes: () => Promise<Lookalike<{ documentId: string }>[]> } {
  async function isAsSent(documentId: string): Promise<boolean> {
    if (contradicts(await readDocument(documentId, clientAccountId), sent)) return false
    return !sent.clientIds || reachesAll(documentId, sent.clientIds)
  }
  return {
    async lookalikes() {
      // Hosts are only known to filter by the type of a request.
      const query = { search: sent.title, type: type === 'DOCUMENT' ? undefined : type }
      const found = await fetchAllDocuments({ query, body: { clientAccountId } })
      return found
        .filter(({ title }) => !differ(title, sent.title))
        .map(({ documentId }) => ({ reply: { documentId }, isAsSent: () => isAsSent(documentId) }))
    },
  }
}
