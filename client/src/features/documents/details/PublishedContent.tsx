import type { ReactNode } from 'react'
import type { DocumentDetails } from '~contract/documents'
import { FileDownloadButton } from '~portal/domain/documents/DownloadButtons'
import { isPreviewable, PdfPreview, PreviewButton } from '~portal/domain/documents/PdfPreview'
import { Card } from '~portal/ui/Card'
import { Stack } from '~portal/ui/Layout'
import { FileRow } from '~portal/ui/upload/FileRow'
import styles from '../Documents.module.css'

export function PublishedContent({ document }: { document: DocumentDetails }): ReactNode {
  const { documentId, description, file, isSensitive } = document
  // A sensitive document is not put on the screen until it is asked for.
  const showsAtOnce = file && isPreviewable(file) && isSensitive === false
  return (
    <Card title="Document">
      <Stack>
        {description && <p className={styles.prose}>{description}</p>}
        {file && (
          <FileRow file={file}>
            {!showsAtOnce && <PreviewButton documentId={documentId} file={file} />}
            <FileDownloadButton documentId={documentId} file={file} />
          </FileRow>
        )}
        {showsAtOnce && <PdfPreview documentId={documentId} file={file} />}
      </Stack>
    </Card>
  )
}
