import { Trash2 } from 'lucide-react'
import { type ReactNode, useEffect } from 'react'
import { Navigate, NavigationType, useNavigationType, useParams } from 'react-router-dom'
import { hasStatus } from '~portal/lib/errors'
import { links } from '~portal/lib/links'
import { MESSAGES } from '~portal/lib/messages'
import { notify } from '~portal/lib/notices'
import { ButtonLink } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { Page } from '~portal/ui/Page'
import { EmptyState, type Loadable } from '~portal/ui/ViewState'
import { wasDeletedHere } from './deleted-here'

function Unauthorised({ reason }: { reason?: string }): ReactNode {
  useEffect(() => void notify.error(MESSAGES.unauthorised, reason), [reason])
  return <Navigate to={links.selectClient} replace />
}

interface MissingDocumentProps {
  query: Pick<Loadable<unknown>, 'data' | 'error'>
  back: { to: string; label: string }
}

const GONE = 'It may have been deleted, or have expired.'

/** In place of a document that cannot be fetched. That leads to account selection, unless the user was just shown it. */
export function MissingDocument({ query: { data, error }, back }: MissingDocumentProps): ReactNode {
  const { documentId = '' } = useParams()
  const followedLink = useNavigationType() === NavigationType.Push
  const isOwnDoing = wasDeletedHere(documentId)
  const isNotFound = hasStatus(error, 404)
  if (!isOwnDoing && !(isNotFound && (data !== undefined || followedLink)))
    return <Unauthorised reason={isNotFound ? GONE : undefined} />
  return (
    <Page narrow title={isOwnDoing ? 'Deleted document' : 'Document'}>
      <Card>
        <EmptyState
          icon={Trash2}
          title={isOwnDoing ? 'You have deleted this document' : 'This document is no longer available'}
          action={<ButtonLink to={back.to}>{back.label}</ButtonLink>}
        >
          {!isOwnDoing && GONE}
        </EmptyState>
      </Card>
    </Page>
  )
}
