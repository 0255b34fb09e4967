import { Pencil, RotateCcw, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import type { DocumentDetails } from '~contract/documents'
import { useAccount } from '~portal/domain/accounts/account'
import { MainDownloadButton } from '~portal/domain/documents/DownloadButtons'
import { useManagesProcess } from '~portal/domain/accounts/use-manages-process'
import { useKeptState } from '~portal/lib/kept-input'
import { links } from '~portal/lib/links'
import { Button, ButtonLink } from '~portal/ui/Button'
import { lazyDialog } from '~portal/ui/lazy'

const RevisionDialog = lazyDialog(() => import('~portal/domain/documents/RevisionDialog'))
const DeleteDraftDialog = lazyDialog(() => import('./DeleteDraftDialog'))

export function DocumentActions({ document }: { document: DocumentDetails }): ReactNode {
  const { documentId, state, isClientInitiated } = document
  const { id: clientId } = useAccount()
  const managesProcess = useManagesProcess()
  const [dialog, setDialog] = useKeptState<'revision' | 'delete' | undefined>('document dialog', undefined)
  const close = (): void => setDialog(undefined)
  const isSubmitted = state === 'CLIENT_SUBMITTED'
  // Where the hosts do not say who started it, they have the last word.
  const mayDelete = managesProcess || document.isStartedByCaller !== false
  const isOpen = state !== null && !isSubmitted
  return (
    <>
      {managesProcess && isOpen && !isClientInitiated && (
        <ButtonLink icon={Pencil} to={links.editRequest(documentId, clientId)}>
          Edit request
        </ButtonLink>
      )}
      {managesProcess && isSubmitted && (
        <Button icon={RotateCcw} onPress={() => setDialog('revision')}>
          Request a revision
        </Button>
      )}
      {isClientInitiated && state === 'CLIENT_SUBMISSION_IN_PROGRESS' && mayDelete && (
        <Button icon={Trash2} onPress={() => setDialog('delete')}>
          Delete draft
        </Button>
      )}
      {!isOpen && <MainDownloadButton documentId={documentId} />}

      {dialog === 'revision' && <RevisionDialog document={document} clientId={clientId} onClose={close} />}
      {dialog === 'delete' && <DeleteDraftDialog document={document} onClose={close} />}
    </>
  )
}
