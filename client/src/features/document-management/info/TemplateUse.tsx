import type { ReactNode } from 'react'
import type { DocumentSummary } from '~contract/documents'
import { useAccountName } from '~portal/domain/accounts/use-account-name'
import { useViewer } from '~portal/domain/users/viewer'
import { links } from '~portal/lib/links'
import { ButtonLink } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { Row, Stack } from '~portal/ui/Layout'
import { withTemplate } from '../labels'

export function TemplateUse({ document: { documentId, clientId } }: { document: DocumentSummary }): ReactNode {
  const accountName = useAccountName()
  const { isAdmin } = useViewer()
  return (
    <Card title="Available for" description={clientId ? accountName(clientId) : 'All portal accounts'}>
      <Stack gap={3}>
        <p>Clients see nothing until you choose this template in a request.</p>
        <Row>
          <ButtonLink to={withTemplate(links.addRequest(clientId ?? undefined), documentId)}>
            Request a document
          </ButtonLink>
          {isAdmin && !clientId && (
            <ButtonLink to={withTemplate(links.addBulkKycDocument, documentId)}>Bulk KYC request</ButtonLink>
          )}
        </Row>
      </Stack>
    </Card>
  )
}
