import { ExternalLink, Eye } from 'lucide-react'
import { type ReactNode, use, useCallback, useState } from 'react'
import type { StoredFile } from '~contract/documents'
import { useReadOnce } from '~portal/api/use-api'
import { AccountContext } from '~portal/domain/accounts/account'
import { fetchPdf } from '~portal/api/storage'
import { fileLink } from '~portal/domain/documents/use-download'
import { saveBlob } from '~portal/lib/save-file'
import { extensionOf } from '~portal/lib/upload-rules'
import { Button, IconButton } from '~portal/ui/Button'
import { Dialog } from '~portal/ui/Dialog'
import { Muted, Row } from '~portal/ui/Layout'
import { Loaded, Skeleton } from '~portal/ui/ViewState'
import { FileDownloadButton } from './DownloadButtons'
import styles from './PdfPreview.module.css'

/** A preview is held in memory, so a larger file can only be downloaded. */
const MAX_PREVIEW_BYTES = 25 * 1024 ** 2

interface PreviewProps {
  documentId: string
  file: StoredFile
}

export function isPreviewable({ name, size }: StoredFile): boolean {
  return extensionOf(name) === 'pdf' && (size ?? 0) <= MAX_PREVIEW_BYTES
}

/** Phones show at best the first page of an embedded PDF, but open a whole one in a viewer of their own. */
function canEmbedPdf(): boolean {
  return navigator.pdfViewerEnabled && !window.matchMedia('(max-width: 800px), (pointer: coarse)').matches
}

function Viewer({ pdf, name }: { pdf: Blob; name: string }): ReactNode {
  const [url, setUrl] = useState<string>()
  const holdUrl = useCallback(() => {
    const created = URL.createObjectURL(pdf)
    setUrl(created)
    return () => URL.revokeObjectURL(created)
  }, [pdf])
  return (
    <div ref={holdUrl}>
      {url && canEmbedPdf() && (
        <iframe className={styles.preview} title={`Preview of ${name}`} src={`${url}#navpanes=0&view=FitH`} />
      )}
      {url && !canEmbedPdf() && (
        <Row>
          <Button
            icon={ExternalLink}
            onPress={() => (navigator.pdfViewerEnabled ? window.open(url) : saveBlob(pdf, name))}
          >
            Open the PDF
          </Button>
        </Row>
      )}
    </div>
  )
}

async function loadPdf(documentId: string, fileId: string, clientId?: string): ReturnType<typeof fetchPdf> {
  return fetchPdf((await fileLink({ query: { clientId }, body: { documentId, fileId, isPreview: true } })).url)
}

/** Storage serves files as attachments from another origin, so the bytes are fetched and shown as a blob. */
export function PdfPreview({ documentId, file }: PreviewProps): ReactNode {
  // Staff's pages are about no account.
  const pdf = useReadOnce(loadPdf, [documentId, file.fileId, use(AccountContext)?.id])
  return (
    <Loaded query={pdf} skeleton={<Skeleton height={canEmbedPdf() ? 640 : 40} />}>
      {(blob) =>
        blob ? (
          <Viewer pdf={blob} name={file.name} />
        ) : (
          <Muted>This file cannot be shown here. Download it to read it.</Muted>
        )
      }
    </Loaded>
  )
}

export function PreviewButton(props: PreviewProps): ReactNode {
  const [isOpen, setOpen] = useState(false)
  if (!isPreviewable(props.file)) return null
  return (
    <>
      <IconButton label={`Preview ${props.file.name}`} icon={Eye} onPress={() => setOpen(true)} />
      {isOpen && (
        <Dialog wide title={props.file.name} onClose={() => setOpen(false)}>
          <PdfPreview {...props} />
        </Dialog>
      )}
    </>
  )
}

export function FileActions(props: PreviewProps): ReactNode {
  return (
    <>
      <PreviewButton {...props} />
      <FileDownloadButton {...props} />
    </>
  )
}
