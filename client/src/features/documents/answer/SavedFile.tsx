import { Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import type { StoredFile } from '~contract/documents'
import { submissionsApi } from '~contract/submissions'
import { offered } from '~portal/api/offered'
import { write } from '~portal/api/write'
import { useAccount } from '~portal/domain/accounts/account'
import { readDocument } from '~portal/domain/documents/document-reads'
import { FileDownloadButton } from '~portal/domain/documents/DownloadButtons'
import { useConfirmedSave } from '~portal/domain/editing/use-confirmed-save'
import { hasStatus } from '~portal/lib/errors'
import { MESSAGES } from '~portal/lib/messages'
import { notify } from '~portal/lib/notices'
import { Badge } from '~portal/ui/Badge'
import { IconButton } from '~portal/ui/Button'
import { FileRow } from '~portal/ui/upload/FileRow'

export function SavedFile({ documentId, file }: { documentId: string; file: StoredFile }): ReactNode {
  const { id: clientId } = useAccount()
  const removal = offered(submissionsApi.removeSavedFiles)

  const isSaved = async (): Promise<boolean> =>
    !(await readDocument(documentId, clientId)).revisions.some(({ files }) =>
      files.some(({ fileId }) => fileId === file.fileId),
    )
  const request = { params: { id: documentId }, body: { clientId, fileIds: [file.fileId] } }
  const about = `Removing ${file.name}`
  const remove = useConfirmedSave(() => removal && write(removal, request, { isSaved }, { about }), {
    title: () => `Remove ${file.name}?`,
    consequence: () => 'It will be deleted from the draft.',
    confirmLabel: 'Remove',
    failed: MESSAGES.saveFailed,
    onFailure: (error) =>
      hasStatus(error, 409) &&
      Boolean(notify.error(`${file.name} stays, because the request has been submitted meanwhile.`)),
  })
  return (
    <FileRow file={file}>
      <Badge>Saved</Badge>
      <FileDownloadButton documentId={documentId} file={file} />
      {removal && <IconButton label={`Remove ${file.name}`} icon={Trash2} onPress={() => remove.ask()} />}
      {remove.dialog}
    </FileRow>
  )
}
