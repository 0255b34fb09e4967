import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { documentManagementApi } from '~contract/document-management'
import { useApi } from '~portal/api/use-api'
import { countOf, formatNumber } from '~portal/lib/format'
import { isPositive } from '~portal/lib/arithmetic'
import { links } from '~portal/lib/links'
import { Card } from '~portal/ui/Card'
import { Muted, Stack } from '~portal/ui/Layout'
import { Loaded } from '~portal/ui/ViewState'
import { ONLY_RECIPIENTS, outsideRegionsText } from '../labels'

const ACCOUNTS_NAMED = 8

export function RecipientsCard({ documentId }: { documentId: string }): ReactNode {
  const access = useApi(documentManagementApi.getAccessList, { params: { id: documentId } })
  return (
    <Card
      title="Recipients"
      description={access.data && countOf(access.data.portalAccounts.length, 'portal account')}
      actions={<Link to={links.documentAccess(documentId)}>Access list</Link>}
    >
      <Loaded query={access}>
        {({ portalAccounts, totalAccessOutsideRegion }) => (
          <Stack gap={2}>
            {portalAccounts.slice(0, ACCOUNTS_NAMED).map(({ id, name, mandateCode }) => (
              <p key={id}>
                {name} <Muted small>{mandateCode}</Muted>
              </p>
            ))}
            {portalAccounts.length > ACCOUNTS_NAMED && (
              <Muted>and {formatNumber(portalAccounts.length - ACCOUNTS_NAMED)} more</Muted>
            )}
            {isPositive(totalAccessOutsideRegion) && (
              <Muted>
                {outsideRegionsText(totalAccessOutsideRegion)} {ONLY_RECIPIENTS}
              </Muted>
            )}
          </Stack>
        )}
      </Loaded>
    </Card>
  )
}
