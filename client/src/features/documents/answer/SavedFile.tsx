import { Trash2 } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { documentsApi, type StoredFile } from '../../../../contract/documents'
import { submissionsApi } from '../../../../contract/submissions'
import { useAccount } from '../../../domain/accounts/account'
import { call } from '../../../api/call'
import { useReload } from '../../../api/use-api'
import { failureNotice } from '../../../lib/failure-notice'
import { MESSAGES } from '../../../lib/messages'
import { useAction } from '../../../lib/use-action'
import { Badge } from '../../../ui/Badge'
import { IconButton } from '../../../ui/Button'
import { ConfirmDialog } from '../../../ui/Dialog'
import { FileRow } from '../../../ui/upload/FileRow'
import { FileDownloadButton } from '../DownloadButtons'

export function SavedFile({ documentId, file }: { documentId: string; file: StoredFile }): ReactNode {
  const { id: clientId } = useAccount()
  const reload = useReload()
  const [isAsking, setAsking] = useState(false)
  const remove = useAction(async () => {
    await call(submissionsApi.removeSavedFiles, {
      params: { id: documentId },
      body: { clientId, fileIds: [file.fileId] },
    })
    await reload(documentsApi.getDocumentDetails)
    setAsking(false)
  }, failureNotice(MESSAGES.saveFailed))
  return (
    <FileRow file={file}>
      <Badge>Saved</Badge>
      <FileDownloadButton documentId={documentId} file={file} />
      <IconButton label={`Remove ${file.name}`} icon={Trash2} onPress={() => setAsking(true)} />
      {isAsking && (
        <ConfirmDialog
          title={`Remove ${file.name}?`}
          confirmLabel="Remove"
          onConfirm={remove.run}
          isPending={remove.isPending}
          onClose={() => setAsking(false)}
        >
          It will be deleted from the draft.
        </ConfirmDialog>
      )}
    </FileRow>
  )
}
