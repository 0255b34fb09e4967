import { CircleCheck, Upload } from 'lucide-react'
import type { ReactNode } from 'react'
import { isAwaited } from '~contract/submissions'
import { useAccount } from '~portal/domain/accounts/account'
import { requestsOf } from '~portal/domain/documents/account-documents'
import { useAllDocuments } from '~portal/domain/documents/all-documents'
import { links } from '~portal/lib/links'
import { ButtonLink } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { Page } from '~portal/ui/Page'
import { EmptyState, Loaded, Skeleton } from '~portal/ui/ViewState'
import { DocumentTags } from '../DocumentTags'

export default function RequestsPage(): ReactNode {
  const account = useAccount()
  const query = useAllDocuments(requestsOf(account))
  return (
    <Page narrow title="Requests" description="Every document that we still need from you.">
      <Loaded query={query} skeleton={<Skeleton height={480} />}>
        {(requests) =>
          requests.some(isAwaited) ? (
            requests.filter(isAwaited).map((request) => (
              <Card key={request.documentId} title={request.title} actions={<DocumentTags document={request} />}>
                <ButtonLink icon={Upload} to={links.document(request.documentId, account.id)}>
                  Upload
                </ButtonLink>
              </Card>
            ))
          ) : (
            <Card>
              <EmptyState icon={CircleCheck} title="Nothing is outstanding">
                New requests will appear here.
              </EmptyState>
            </Card>
          )
        }
      </Loaded>
    </Page>
  )
}
