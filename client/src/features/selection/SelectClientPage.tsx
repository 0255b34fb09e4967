import { House, SearchX } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link, Navigate } from 'react-router-dom'
import * as z from 'zod'
import type { AccountChoice } from '~contract/accounts'
import { matchesSearch } from '~shared/text'
import { lastAccountId } from '~portal/domain/accounts/last-account'
import { useViewer, type Viewer, worksIn } from '~portal/domain/users/viewer'
import { links } from '~portal/lib/links'
import { pageParam, useUrlState } from '~portal/lib/use-url-state'
import { Badge } from '~portal/ui/Badge'
import { ButtonLink } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { SearchInput } from '~portal/ui/inputs/SearchInput'
import { Row, Toolbar } from '~portal/ui/Layout'
import { LeftOutNote } from '~portal/ui/LeftOutNote'
import { Page } from '~portal/ui/Page'
import type { Column } from '~portal/ui/table/column'
import { DataTable } from '~portal/ui/table/DataTable'
import { usePage } from '~portal/ui/table/PagedTable'
import { EmptyState } from '~portal/ui/ViewState'
import { AccountWaiting } from './AccountWaiting'
import styles from './Selection.module.css'

const view = z.object({ search: z.string().catch(''), page: pageParam })

function AccountName({ id, name }: AccountChoice): ReactNode {
  return (
    <Row>
      <Link to={links.dashboard(id)}>{name}</Link>
      {id === lastAccountId() && <Badge>Last opened</Badge>}
    </Row>
  )
}

function StaffLinks({ id, name, region }: AccountChoice): ReactNode {
  const viewer = useViewer()
  return (
    <div className={styles.links}>
      <Link to={links.dashboard(id)} aria-label={`Visit client dashboard: ${name}`}>
        Visit client dashboard
      </Link>
      {viewer.isAdmin && worksIn(viewer, region) && (
        <Link to={links.portalAccount(id)} aria-label={`Perform admin tasks: ${name}`}>
          Perform admin tasks
        </Link>
      )}
    </div>
  )
}

function columnsFor({ isStaff }: Viewer): Column<AccountChoice>[] {
  const columns: Column<AccountChoice>[] = [
    { heading: 'Account', kind: 'prose', cell: (account) => <AccountName {...account} /> },
    { heading: 'Mandate code', kind: 'short', inLines: 'key', cell: ({ mandateCode }) => mandateCode },
    { heading: 'Region', kind: 'short', inLines: 'minor', cell: ({ region }) => region },
    {
      heading: 'Waiting',
      kind: 'prose',
      isWide: true,
      inLines: 'bare',
      cell: ({ id }) => <AccountWaiting clientId={id} />,
    },
  ]
  return isStaff
    ? [
        ...columns,
        {
          heading: 'Open',
          kind: 'short',
          isWide: true,
          inLines: 'bare',
          cell: (account) => <StaffLinks {...account} />,
        },
      ]
    : columns
}

export default function SelectClientPage(): ReactNode {
  const viewer = useViewer()
  const { isStaff, selectableAccounts } = viewer
  const [{ search, page }, update] = useUrlState(view)
  const accounts = selectableAccounts.filter(({ name, mandateCode }) => matchesSearch(search, name, mandateCode))
  const { shown, pagination } = usePage(accounts, { page, onPage: (page) => update({ page }) })
  if (selectableAccounts.length === 0) return <Navigate to={links.noClients} replace />
  return (
    <Page
      title="Select an account"
      description={
        isStaff
          ? 'See the portal as a client does, or manage their account.'
          : 'What is waiting in each. You can switch at any time, at the top of the page.'
      }
      actions={
        isStaff && (
          <ButtonLink to={links.admin} icon={House}>
            Go back to my dashboard
          </ButtonLink>
        )
      }
    >
      <LeftOutNote of={selectableAccounts} />
      <Card flush>
        <Toolbar>
          <SearchInput
            label="Search by name or mandate code"
            value={search}
            onChange={(search) => update({ search })}
          />
        </Toolbar>
        <div className={styles.accounts}>
          <DataTable
            label="Accounts"
            columns={columnsFor(viewer)}
            rows={shown}
            allRows={accounts}
            rowKey={({ id }) => id}
            narrow="lines"
            empty={
              <EmptyState icon={SearchX} title="No account matches">
                Try a part of its name or mandate code.
              </EmptyState>
            }
          />
        </div>
        {pagination}
      </Card>
    </Page>
  )
}
