import { Pencil, Trash2, Undo2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { useNavigate } from 'react-router-dom'
import type { DocumentDetails } from '~contract/documents'
import { MainDownloadButton } from '~portal/domain/documents/DownloadButtons'
import RevisionDialog from '~portal/domain/documents/RevisionDialog'
import { useDeleteDocuments } from '~portal/domain/documents/use-delete-documents'
import { useViewer } from '~portal/domain/users/viewer'
import { useKeptState } from '~portal/lib/kept-input'
import { links } from '~portal/lib/links'
import { Button, ButtonLink } from '~portal/ui/Button'
import { DeleteDialog } from '../DeleteDialog'
import { editObstacle, isDownloadable, kindOf, listLink, mayDelete } from '../labels'
import { useIsShared } from '../use-shared'

export function DocumentActions({ document }: { document: DocumentDetails }): ReactNode {
  const { documentId, state } = document
  const viewer = useViewer()
  const isShared = useIsShared(document)
  const navigate = useNavigate()
  const [dialog, setDialog] = useKeptState<'delete' | 'revision' | undefined>('document dialog', undefined)
  const close = (): void => setDialog(undefined)
  const remove = useDeleteDocuments(undefined, {
    onDeleted: () => navigate(listLink(kindOf(document)), { replace: true }),
  })
  return (
    <>
      {mayDelete(document, viewer) && (
        <Button icon={Trash2} onPress={() => setDialog('delete')}>
          Delete
        </Button>
      )}
      {!isShared && !editObstacle(document, viewer) && (
        <ButtonLink icon={Pencil} to={links.editDocument(documentId)}>
          Edit
        </ButtonLink>
      )}
      {state === 'CLIENT_SUBMITTED' && (
        <Button icon={Undo2} onPress={() => setDialog('revision')}>
          Request a revision
        </Button>
      )}
      {isDownloadable(document) && <MainDownloadButton documentId={documentId} />}
      {dialog === 'delete' && (
        <DeleteDialog
          documents={[document]}
          isPending={remove.isPending}
          onConfirm={() => remove.run([document])}
          onClose={close}
        />
      )}
      {dialog === 'revision' && <RevisionDialog document={document} onClose={close} />}
    </>
  )
}
