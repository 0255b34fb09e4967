import type { ReactNode } from 'react'
import { MissingDocument } from '~portal/domain/documents/MissingDocument'
import { isRefusal } from '~portal/lib/errors'
import { Card } from '~portal/ui/Card'
import { Page } from '~portal/ui/Page'
import { type Loadable, Skeleton } from '~portal/ui/ViewState'
import { backToList } from './labels'

interface LoadedDocumentProps<Data> {
  /** The heading until the document is there. */
  title: string
  query: Loadable<Data>
  children: (data: Data) => ReactNode
}

/** A page about one document. */
export function LoadedDocument<Data>({ title, query, children }: LoadedDocumentProps<Data>): ReactNode {
  const { data, error, isValidating } = query
  // A reload that merely fails leaves the page standing, because it may hold an open form.
  if (data !== undefined && !isRefusal(error)) return children(data)
  if (error && !isValidating) return <MissingDocument query={query} back={backToList()} />
  return (
    <Page title={title} back={backToList()}>
      <Card>
        <Skeleton height={360} />
      </Card>
    </Page>
  )
}
