import { Pencil } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link, useParams } from 'react-router-dom'
import * as z from 'zod'
import type { AccountChoice } from '~contract/accounts'
import { searchTerm } from '~contract/common'
import { type AccessList, documentManagementApi } from '~contract/document-management'
import { documentsApi } from '~contract/documents'
import { matchesSearch } from '~shared/text'
import { useApi } from '~portal/api/use-api'
import { countOf } from '~portal/lib/format'
import { isPositive } from '~portal/lib/arithmetic'
import { useKeptState } from '~portal/lib/kept-input'
import { links } from '~portal/lib/links'
import { pageParam, useUrlState } from '~portal/lib/use-url-state'
import { Alert } from '~portal/ui/Alert'
import { Button } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { SearchInput } from '~portal/ui/inputs/SearchInput'
import { Toolbar } from '~portal/ui/Layout'
import { Page } from '~portal/ui/Page'
import { Scoped } from '~portal/ui/Scoped'
import type { Column } from '~portal/ui/table/column'
import { PagedTable } from '~portal/ui/table/PagedTable'
import { ExportMenu } from '~portal/ui/table/ExportMenu'
import { EmptyState, Loaded, Skeleton } from '~portal/ui/ViewState'
import { kindOf, outsideRegionsText } from '../labels'
import { LoadedDocument } from '../LoadedDocument'
import { RecipientsDialog } from './RecipientsDialog'

const view = z.object({ search: searchTerm.catch(''), page: pageParam })

const COLUMNS: (Column<AccountChoice> & { value: (account: AccountChoice) => string | null })[] = [
  {
    heading: 'Portal account',
    kind: 'prose',
    value: ({ name }) => name,
    cell: ({ id, name }) => <Link to={links.dashboard(id)}>{name}</Link>,
  },
  {
    heading: 'Mandate code',
    kind: 'short',
    value: ({ mandateCode }) => mandateCode,
    cell: ({ mandateCode }) => mandateCode,
  },
  { heading: 'Region', kind: 'short', value: ({ region }) => region, cell: ({ region }) => region },
]

const DESCRIPTIONS = {
  general: 'The portal accounts that receive this document.',
  client: 'A client-specific document stays with its own portal account.',
  requests: 'A request stays with its own portal account.',
  kyc: 'Clients never see a KYC template, only the requests that are made from it.',
}

function Accounts({ portalAccounts, totalAccessOutsideRegion }: AccessList): ReactNode {
  const [{ search, page }, update] = useUrlState(view)
  const rows = portalAccounts.filter(({ name, mandateCode }) => matchesSearch(search, name, mandateCode))
  const empty = search ? (
    <EmptyState title="No account matches">Try other words.</EmptyState>
  ) : (
    <EmptyState title="No portal account has access">No client can see this document.</EmptyState>
  )
  return (
    <Scoped filters={{ Search: search, Accounts: isPositive(totalAccessOutsideRegion) ? 'Only in your regions' : '' }}>
      {isPositive(totalAccessOutsideRegion) && <Alert>{outsideRegionsText(totalAccessOutsideRegion)}</Alert>}
      <Card flush>
        <Toolbar>
          <SearchInput
            label={`Search ${countOf(portalAccounts.length, 'portal account')}`}
            placeholder="Name or mandate code"
            value={search}
            onChange={(search) => update({ search })}
          />
          <ExportMenu name="Access list" columns={COLUMNS} rows={rows} />
        </Toolbar>
        <PagedTable
          label="Accounts with access"
          columns={COLUMNS}
          rows={rows}
          rowKey={({ id }) => id}
          empty={empty}
          page={page}
          onPage={(page) => update({ page })}
        />
      </Card>
    </Scoped>
  )
}

export default function AccessListPage(): ReactNode {
  const { documentId = '' } = useParams()
  const details = useApi(documentsApi.getDocumentDetails, { body: { documentId } })
  const access = useApi(documentManagementApi.getAccessList, { params: { id: documentId } })
  const [isEditing, setEditing] = useKeptState('recipients dialog', false)
  return (
    <LoadedDocument title="Access list" query={details}>
      {(document) => (
        <Page
          title="Access list"
          description={DESCRIPTIONS[kindOf(document)]}
          back={{ to: links.documentInfo(documentId), label: document.title }}
          actions={
            kindOf(document) === 'general' && (
              <Button
                variant="primary"
                icon={Pencil}
                isDisabled={!access.data || Boolean(access.error)}
                isPending={access.isValidating}
                onPress={() => setEditing(true)}
              >
                Change recipients
              </Button>
            )
          }
        >
          <Loaded query={access} skeleton={<Skeleton height={400} />}>
            {(list) => (
              <Scoped subject={document.title}>
                <Accounts {...list} />
              </Scoped>
            )}
          </Loaded>
          {isEditing && access.data && (
            <RecipientsDialog document={document} access={access.data} onClose={() => setEditing(false)} />
          )}
        </Page>
      )}
    </LoadedDocument>
  )
}
