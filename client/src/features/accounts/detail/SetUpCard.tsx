import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { accountsApi } from '~contract/accounts'
import { documentAccess, documentsApi } from '~contract/documents'
import type { ManagedAccount } from '~contract/managed-accounts'
import { wasSent } from '~shared/reading/left-out'
import { call } from '~portal/api/call'
import { useRead } from '~portal/api/use-api'
import { lengthOf } from '~portal/lib/arithmetic'
import { links } from '~portal/lib/links'
import { Button } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { Row, Stack } from '~portal/ui/Layout'
import { Loaded } from '~portal/ui/ViewState'

/** Each is true only if the server says that there is none. */
async function readGaps(clientAccountId: string): Promise<Record<'store' | 'documents' | 'requests', boolean>> {
  const body = { clientAccountId }
  const { enabledWidgets } = await call(accountsApi.getClientAccountWidgets, { body })
  const has = (code: string): boolean => enabledWidgets.some(({ widgetCode }) => widgetCode === code)
  const hasNo = async (type: 'DOCUMENT' | 'DOCUMENT_REQUEST'): Promise<boolean> =>
    documentAccess.widgets.some(has) &&
    lengthOf((await call(documentsApi.listDocuments, { query: { type, maxItems: 1 }, body })).documents) === 0
  const [documents, requests] = await Promise.all([hasNo('DOCUMENT'), hasNo('DOCUMENT_REQUEST')])
  const isShown = enabledWidgets.some(
    ({ widgetCode, internalOnly }) => widgetCode === 'DOCUMENT_STORE' && !internalOnly,
  )
  return { store: !isShown, documents, requests }
}

/** What a new account still lacks. Once it has everything, the card goes. */
export function SetUpCard({ account, onEdit }: { account: ManagedAccount; onEdit: () => void }): ReactNode {
  const { id, userCount, usersSalesforceNames: names } = account
  const gaps = useRead(documentsApi.listDocuments, readGaps, [id])
  const tab = (name: string): string => `${links.portalAccount(id)}?tab=${name}`
  const steps: [isLacking: boolean | undefined, text: string, action: ReactNode][] = [
    [
      userCount === 0 || (userCount === null && wasSent(names) && names.length === 0),
      'It has no users.',
      <Link to={tab('users')}>Invite users</Link>,
    ],
    [
      account.relationshipManagerId === null,
      'It has no relationship manager.',
      <Button variant="quiet" onPress={onEdit}>
        Choose one
      </Button>,
    ],
    [gaps.data?.store, 'Its users do not have the Documents widget.', <Link to={tab('widgets')}>Choose widgets</Link>],
    [
      gaps.data?.requests,
      'Nothing has been requested, such as KYC documents.',
      <Link to={links.addRequest(id)}>Request a document</Link>,
    ],
    [gaps.data?.documents, 'It has no documents.', <Link to={links.addClientDocument(id)}>Add client document</Link>],
  ]
  const open = steps.filter(([isLacking]) => isLacking)
  if (open.length === 0 && !gaps.error) return null
  return (
    <Card title="Still to set up">
      <Stack gap={2}>
        {open.map(([, text, action]) => (
          <Row key={text} justify="space-between">
            <span>{text}</span>
            {action}
          </Row>
        ))}
        <Loaded query={gaps} skeleton={null}>
          {() => null}
        </Loaded>
      </Stack>
    </Card>
  )
}
