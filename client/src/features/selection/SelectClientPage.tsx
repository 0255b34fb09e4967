import { SearchX } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import * as z from 'zod'
import type { AccountChoice } from '../../../contract/accounts'
import { matchesSearch } from '../../../contract/text'
import { useViewer } from '../../api/viewer'
import { links } from '../../lib/links'
import { useUrlState } from '../../lib/use-url-state'
import { Card } from '../../ui/Card'
import { SearchInput } from '../../ui/inputs/SearchInput'
import { Toolbar } from '../../ui/Layout'
import { Page } from '../../ui/Page'
import type { Column } from '../../ui/table/column'
import { DataTable } from '../../ui/table/DataTable'
import { EmptyState } from '../../ui/ViewState'

const view = z.object({ search: z.string().catch('') })

const COLUMNS: Column<AccountChoice>[] = [
  { heading: 'Account', cell: ({ id, name }) => <Link to={links.dashboard(id)}>{name}</Link> },
  { heading: 'Mandate code', kind: 'short', cell: ({ mandateCode }) => mandateCode },
  { heading: 'Region', kind: 'short', cell: ({ region }) => region },
]

export default function SelectClientPage(): ReactNode {
  const [{ search }, update] = useUrlState(view)
  const accounts = useViewer().selectableAccounts.filter(({ name, mandateCode }) =>
    matchesSearch(search, name, mandateCode),
  )
  return (
    <Page title="Select an account" narrow>
      <Card flush>
        <Toolbar>
          <SearchInput
            label="Search by name or mandate code"
            value={search}
            onChange={(search) => update({ search })}
          />
        </Toolbar>
        <DataTable
          label="Accounts"
          columns={COLUMNS}
          rows={accounts}
          rowKey={({ id }) => id}
          empty={
            <EmptyState icon={SearchX} title="No account matches">
              Try a part of its name or mandate code.
            </EmptyState>
          }
        />
      </Card>
    </Page>
  )
}
