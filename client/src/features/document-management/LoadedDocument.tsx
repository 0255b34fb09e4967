import { type ReactNode, useEffect } from 'react'
import { Navigate } from 'react-router-dom'
import { links } from '../../lib/links'
import { MESSAGES } from '../../lib/messages'
import { notify } from '../../lib/notices'
import { Card } from '../../ui/Card'
import { Page } from '../../ui/Page'
import { type Loadable, Skeleton } from '../../ui/ViewState'
import { backToList } from './labels'

interface LoadedDocumentProps<Data> {
  /** The heading until the document is there. */
  title: string
  query: Loadable<Data>
  children: (data: Data) => ReactNode
}

/** A page about one document. A document that cannot be fetched leads to account selection, as it does for clients. */
export function LoadedDocument<Data>({ title, query, children }: LoadedDocumentProps<Data>): ReactNode {
  const hasFailed = Boolean(query.error) && !query.isValidating
  useEffect(() => {
    if (hasFailed) notify.error(MESSAGES.unauthorised)
  }, [hasFailed])

  if (hasFailed) return <Navigate to={links.selectClient} replace />
  if (query.data !== undefined && !query.error) return children(query.data)
  return (
    <Page title={title} back={backToList()}>
      <Card>
        <Skeleton height={360} />
      </Card>
    </Page>
  )
}
