import type { ReactNode } from 'react'
import type { DocumentSummary } from '../../../../contract/documents'
import { useAccountName } from '../../../api/use-account-name'
import { useViewer } from '../../../api/viewer'
import { links } from '../../../lib/links'
import { ButtonLink } from '../../../ui/Button'
import { Card } from '../../../ui/Card'
import { Row, Stack } from '../../../ui/Layout'

export function TemplateUse({ document: { clientId } }: { document: DocumentSummary }): ReactNode {
  const accountName = useAccountName()
  const { isAdmin } = useViewer()
  return (
    <Card title="Available for" description={clientId ? accountName(clientId) : 'All portal accounts'}>
      <Stack gap={3}>
        <p>Clients see nothing until you choose this template in a request.</p>
        <Row>
          <ButtonLink to={links.addRequest(clientId ?? undefined)}>Request a document</ButtonLink>
          {isAdmin && !clientId && <ButtonLink to={links.addBulkKycDocument}>Bulk KYC request</ButtonLink>}
        </Row>
      </Stack>
    </Card>
  )
}
