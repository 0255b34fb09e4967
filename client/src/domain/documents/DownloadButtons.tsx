import { Download } from 'lucide-react'
import { type ReactNode, use } from 'react'
import { documentsApi, type DocumentSummary, type StoredFile } from '~contract/documents'
import { call } from '~portal/api/call'
import { Button, IconButton } from '~portal/ui/Button'
import { AccountContext } from '../accounts/account'
import { fileLink, useDownload } from './use-download'

type GetLink = () => Promise<{ url: string }>

/** Staff's pages are about no account, and their calls need none. */
const useClientId = (): string | undefined => use(AccountContext)?.id

function useDocumentLink(documentId: string): GetLink {
  const clientId = useClientId()
  return () => call(documentsApi.downloadDocuments, { body: { clientId, documentIds: [documentId] } })
}

export function DownloadButton({ name, getLink }: { name: string; getLink: GetLink }): ReactNode {
  const { run, isPending } = useDownload(getLink)
  return <IconButton label={`Download ${name}`} icon={Download} isPending={isPending} onPress={() => run()} />
}

export function DocumentDownloadButton({ document: { documentId, title } }: { document: DocumentSummary }): ReactNode {
  return <DownloadButton name={title} getLink={useDocumentLink(documentId)} />
}

/** One file of a document or of its revisions. */
export function FileDownloadButton({ documentId, file }: { documentId: string; file: StoredFile }): ReactNode {
  const request = { query: { clientId: useClientId() }, body: { documentId, fileId: file.fileId } }
  return <DownloadButton name={file.name} getLink={() => fileLink(request)} />
}

/** The main action of a document's own page. */
export function MainDownloadButton({ documentId }: { documentId: string }): ReactNode {
  const { run, isPending } = useDownload(useDocumentLink(documentId))
  return (
    <Button variant="primary" icon={Download} isPending={isPending} onPress={() => run()}>
      Download
    </Button>
  )
}
