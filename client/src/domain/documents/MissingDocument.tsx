import { Trash2 } from 'lucide-react'
import { type ReactNode, useEffect } from 'react'
import { Navigate, useParams } from 'react-router-dom'
import { links } from '~portal/lib/links'
import { MESSAGES } from '~portal/lib/messages'
import { notify } from '~portal/lib/notices'
import { ButtonLink } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { Page } from '~portal/ui/Page'
import { EmptyState } from '~portal/ui/ViewState'
import { wasDeletedHere } from './deleted-here'

function Unauthorised(): ReactNode {
  useEffect(() => void notify.error(MESSAGES.unauthorised), [])
  return <Navigate to={links.selectClient} replace />
}

/** In place of a document that cannot be fetched. That leads to account selection, unless the user deleted it. */
export function MissingDocument({ back }: { back: { to: string; label: string } }): ReactNode {
  const { documentId = '' } = useParams()
  if (!wasDeletedHere(documentId)) return <Unauthorised />
  return (
    <Page narrow title="Deleted document">
      <Card>
        <EmptyState
          icon={Trash2}
          title="You have deleted this document"
          action={<ButtonLink to={back.to}>{back.label}</ButtonLink>}
        />
      </Card>
    </Page>
  )
}
