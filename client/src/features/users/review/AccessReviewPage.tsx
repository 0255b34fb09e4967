import type { ReactNode } from 'react'
import * as z from 'zod'
import type { AccountChoice } from '~contract/accounts'
import { externalRole, REGIONS, searchTerm } from '~contract/common'
import { leftOut, withLeftOut } from '~shared/reading/left-out'
import { searchMatcher } from '~shared/text'
import { serverDay } from '~portal/api/server-day'
import { regionOptions, useManagedAccounts } from '~portal/domain/accounts/managed-accounts'
import { UnreadAccounts } from '~portal/domain/accounts/UnreadAccounts'
import { useEachAccount } from '~portal/domain/accounts/use-each-account'
import { userStatus } from '~portal/domain/users/user-labels'
import { readMembers } from '~portal/domain/users/user-reads'
import { NameCell, UserCell, UserStatusBadge } from '~portal/domain/users/UserParts'
import { countOf, formatInstant } from '~portal/lib/format'
import { joined } from '~portal/lib/labels'
import { links } from '~portal/lib/links'
import { pageParam, useUrlState } from '~portal/lib/use-url-state'
import { Alert } from '~portal/ui/Alert'
import { Card } from '~portal/ui/Card'
import { FoldedFilters } from '~portal/ui/FoldedFilters'
import { SearchInput } from '~portal/ui/inputs/SearchInput'
import { SelectInput } from '~portal/ui/inputs/SelectInput'
import { Toolbar } from '~portal/ui/Layout'
import { Page } from '~portal/ui/Page'
import { Scoped } from '~portal/ui/Scoped'
import type { Column } from '~portal/ui/table/column'
import { ExportMenu } from '~portal/ui/table/ExportMenu'
import { PagedTable } from '~portal/ui/table/PagedTable'
import { EmptyState, Loaded, Skeleton } from '~portal/ui/ViewState'
import { type Access, accessRows, EXPORT_COLUMNS, gapLines } from './access-rows'

const QUIET_DAYS = 90
const STATUSES = ['Active', 'Invited', 'Disabled'] as const
const SIGN_INS = { '': 'At any time', quiet: `Over ${QUIET_DAYS} days ago`, none: 'None known' }

const view = z.object({
  search: searchTerm.catch(''),
  role: z.enum(['', ...externalRole.options]).catch(''),
  status: z.enum(['', ...STATUSES]).catch(''),
  region: z.enum(['', ...REGIONS]).catch(''),
  signIn: z.enum(['', 'quiet', 'none']).catch(''),
  page: pageParam,
})
type View = z.output<typeof view>

const COLUMNS: Column<Access>[] = [
  { heading: 'User', kind: 'prose', cell: ({ user }) => <UserCell user={user} /> },
  {
    heading: 'Portal account',
    kind: 'prose',
    isWide: true,
    inLines: 'bare',
    cell: ({ account: { id, name, mandateCode, region } }) => (
      <NameCell name={name} detail={joined([mandateCode, region])} to={`${links.portalAccount(id)}?tab=users`} />
    ),
  },
  { heading: 'Role', kind: 'short', cell: ({ user }) => user.externalRole },
  { heading: 'Status', kind: 'short', inLines: 'key', cell: ({ user }) => <UserStatusBadge user={user} /> },
  { heading: 'Last sign-in', kind: 'short', cell: ({ user }) => formatInstant(user.lastSignInDate) },
]

function matching(rows: Access[], { search, role, status, signIn }: View): Access[] {
  const isFound = searchMatcher(search)
  const quietSince = serverDay(-QUIET_DAYS)
  return rows.filter(
    ({ user, account }) =>
      (!role || user.externalRole === role) &&
      (!status || userStatus(user) === status) &&
      (!signIn || (user.lastSignInDate ? signIn === 'quiet' && user.lastSignInDate < quietSince : signIn === 'none')) &&
      isFound(user.contactName, user.email, account.name, account.mandateCode),
  )
}

const choices = <Value extends string>(
  all: string,
  values: readonly Value[],
): { value: Value | ''; label: string }[] => [
  { value: '', label: all },
  ...values.map((value) => ({ value, label: value })),
]

function Review({ accounts, total }: { accounts: AccountChoice[]; total: number | null }): ReactNode {
  const [chosen, update] = useUrlState(view)
  const { search, role, status, region, signIn, page } = chosen
  const inRegion = accounts.filter((account) => !region || account.region === region)
  const members = useEachAccount(
    inRegion.map(({ id }) => id),
    readMembers,
  )
  const rows = matching(accessRows(inRegion, members.readings), chosen)
  const people = new Set(rows.map(({ user }) => user.userId)).size
  const filters = {
    Search: search,
    Role: role,
    Status: status,
    Region: region,
    'Last sign-in': signIn && SIGN_INS[signIn],
  }
  const unlisted = Math.max(0, (total ?? 0) - accounts.length - leftOut(accounts))
  const lines = withLeftOut([...gapLines(inRegion, members.readings), ...rows], leftOut(accounts) + unlisted)
  const empty = members.isReading ? (
    <Skeleton inset height={400} />
  ) : (
    <EmptyState title="No users to show">Try other words or fewer filters, or add users to an account.</EmptyState>
  )
  return (
    <Scoped filters={filters}>
      {unlisted > 0 && (
        <Alert tone="negative" title="This list is not complete">
          The server counts {countOf(unlisted, 'more account')} than it has sent.
        </Alert>
      )}
      <Card
        flush
        title="Users and their accounts"
        description={`${countOf(people, 'user')} with ${countOf(rows.length, 'link')} to an account${members.isReading ? ', so far' : ''}.`}
        actions={!members.isReading && <ExportMenu name="Access review" columns={EXPORT_COLUMNS} rows={lines} />}
      >
        <UnreadAccounts accounts={inRegion} of={members} />
        <Toolbar>
          <SearchInput
            label="Search"
            placeholder="Person, account or mandate code"
            value={search}
            onChange={(search) => update({ search })}
          />
          <FoldedFilters inUse={[role, status, region, signIn].filter(Boolean).length}>
            <SelectInput
              label="Role"
              options={choices('All roles', externalRole.options)}
              value={role}
              onChange={(role) => update({ role })}
            />
            <SelectInput
              label="Status"
              options={choices('All statuses', STATUSES)}
              value={status}
              onChange={(status) => update({ status })}
            />
            <SelectInput
              label="Region"
              options={regionOptions(accounts)}
              value={region}
              onChange={(region) => update({ region: region as View['region'] })}
            />
            <SelectInput
              label="Last sign-in"
              options={Object.entries(SIGN_INS).map(([value, label]) => ({ value: value as View['signIn'], label }))}
              value={signIn}
              onChange={(signIn) => update({ signIn })}
            />
          </FoldedFilters>
        </Toolbar>
        <PagedTable
          label="Access review"
          columns={COLUMNS}
          rows={rows}
          rowKey={({ user, account }) => `${account.id} ${user.userId}`}
          narrow="lines"
          page={page}
          onPage={(page) => update({ page })}
          empty={empty}
        />
      </Card>
    </Scoped>
  )
}

export default function AccessReviewPage(): ReactNode {
  return (
    <Page
      title="Access review"
      description="Who is linked to each portal account in your regions. Staff reach the accounts of their regions without a link."
    >
      <Loaded query={useManagedAccounts()} skeleton={<Skeleton height={640} />}>
        {(list) => <Review {...list} />}
      </Loaded>
    </Page>
  )
}
