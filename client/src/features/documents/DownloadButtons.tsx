import { Download } from 'lucide-react'
import type { ReactNode } from 'react'
import type { DocumentSummary, StoredFile } from '~contract/documents'
import { useAccount } from '~portal/domain/accounts/account'
import { useDocumentDownload, useFileDownload } from '~portal/domain/documents/use-download'
import { IconButton } from '~portal/ui/Button'

export function DocumentDownloadButton({ document: { documentId, title } }: { document: DocumentSummary }): ReactNode {
  const download = useDocumentDownload(useAccount().id)
  return (
    <IconButton
      label={`Download ${title}`}
      icon={Download}
      isPending={download.isPending}
      onPress={() => download.run([documentId])}
    />
  )
}

export function FileDownloadButton({ documentId, file }: { documentId: string; file: StoredFile }): ReactNode {
  const download = useFileDownload(documentId, useAccount().id)
  return (
    <IconButton
      label={`Download ${file.name}`}
      icon={Download}
      isPending={download.isPending}
      onPress={() => download.run(file.fileId)}
    />
  )
}
