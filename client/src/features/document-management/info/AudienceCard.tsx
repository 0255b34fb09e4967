import { type ReactNode, useState } from 'react'
import type { AccountChoice } from '~contract/accounts'
import { documentManagementApi } from '~contract/document-management'
import { type DocumentSummary, typeOf } from '~contract/documents'
import type { AccountUser } from '~contract/managed-users'
import { searchMatcher } from '~shared/text'
import type { Hindrance } from '~shared/visibility'
import { serverDay } from '~portal/api/server-day'
import { useApi } from '~portal/api/use-api'
import { UnreadAccounts } from '~portal/domain/accounts/UnreadAccounts'
import { dataOf, useEachAccount } from '~portal/domain/accounts/use-each-account'
import { NameCell } from '~portal/domain/users/UserParts'
import { isPositive } from '~portal/lib/arithmetic'
import { countOf, formatNumber } from '~portal/lib/format'
import { joined } from '~portal/lib/labels'
import { Badge } from '~portal/ui/Badge'
import { Button } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { SearchInput } from '~portal/ui/inputs/SearchInput'
import { SelectInput } from '~portal/ui/inputs/SelectInput'
import { Muted, Toolbar } from '~portal/ui/Layout'
import type { Column } from '~portal/ui/table/column'
import { PagedTable } from '~portal/ui/table/PagedTable'
import { EmptyState, Loaded, Skeleton } from '~portal/ui/ViewState'
import { readAudience, type Verdict, verdictOn } from './audience'

const PAGE_SIZE = 10
/** Each account takes two calls, so more are read only when asked for. */
const READ_UNASKED = 25

const REASONS: Record<Hindrance, string> = {
  disabled: 'Disabled',
  template: 'A template',
  'not yet published': 'Not yet published',
  expired: 'Expired',
  'widget off': 'Widget off',
  'financial role': 'Financial role',
}
const ANSWER_TONES = { Yes: 'positive', No: 'neutral', 'Not known': 'warning' } as const
const SHOW = [
  { value: '', label: 'Everyone' },
  { value: 'Yes', label: 'Those who can' },
  { value: 'No', label: 'Those who cannot' },
]

interface Person extends Verdict {
  user: AccountUser
  account: AccountChoice
}

const answerOf = ({ reasons, isKnown }: Verdict): keyof typeof ANSWER_TONES =>
  !isKnown ? 'Not known' : reasons.length === 0 ? 'Yes' : 'No'

const COLUMNS: Column<Person>[] = [
  { heading: 'Person', kind: 'prose', cell: ({ user }) => <NameCell name={user.contactName} detail={user.email} /> },
  { heading: 'Portal account', kind: 'prose', isWide: true, inLines: 'bare', cell: ({ account }) => account.name },
  {
    heading: 'Can see it',
    kind: 'short',
    inLines: 'key',
    cell: (row) => <Badge tone={ANSWER_TONES[answerOf(row)]}>{answerOf(row)}</Badge>,
  },
  {
    heading: 'Why not',
    cell: ({ reasons, isKnown }) =>
      isKnown ? reasons.map((reason) => REASONS[reason]).join(', ') || undefined : 'The server does not say enough',
  },
]

function People({ document, accounts }: { document: DocumentSummary; accounts: AccountChoice[] }): ReactNode {
  const audiences = useEachAccount(
    accounts.map(({ id }) => id),
    readAudience,
  )
  const [search, setSearch] = useState('')
  const [show, setShow] = useState('')
  const today = serverDay()
  const people = accounts.flatMap((account): Person[] => {
    const audience = dataOf(audiences.readings.get(account.id))
    if (!audience) return []
    const facts = { ...audience, region: account.region }
    return audience.users.map((user) => ({ user, account, ...verdictOn(document, user, facts, today) }))
  })
  const isFound = searchMatcher(search)
  const rows = people.filter(
    (row) => (!show || answerOf(row) === show) && isFound(row.user.contactName, row.user.email, row.account.name),
  )
  const count = (list: Person[]): number => new Set(list.map(({ user }) => user.userId)).size
  const seeing = count(people.filter((row) => answerOf(row) === 'Yes'))
  const empty =
    people.length > 0 ? (
      <EmptyState title="Nobody matches">Try other words, or show everyone.</EmptyState>
    ) : (
      audiences.done === accounts.length &&
      accounts.every(({ id }) => dataOf(audiences.readings.get(id))) && (
        <EmptyState title="No user has this document">Add users to an account that receives it.</EmptyState>
      )
    )
  return (
    <>
      <UnreadAccounts accounts={accounts} of={audiences} />
      {people.length > 0 && (
        <Toolbar>
          <p>
            <strong>
              {formatNumber(seeing)} of {countOf(count(people), 'user')}
            </strong>{' '}
            can see it today.{' '}
            {document.expirationDate === undefined && typeOf(document) === 'DOCUMENT' && (
              <Muted>The server gave no expiration date, so this takes it to have none.</Muted>
            )}
          </p>
        </Toolbar>
      )}
      {people.length > PAGE_SIZE && (
        <Toolbar>
          <SearchInput
            label="Find a person"
            placeholder="Name, e-mail address or account"
            value={search}
            onChange={setSearch}
          />
          <SelectInput label="Show" options={SHOW} value={show} onChange={setShow} />
        </Toolbar>
      )}
      <PagedTable
        key={`${search} ${show}`}
        label="People"
        columns={COLUMNS}
        rows={rows}
        rowKey={({ user, account }) => `${account.id} ${user.userId}`}
        narrow="lines"
        pageSize={PAGE_SIZE}
        empty={empty}
      />
    </>
  )
}

export function AudienceCard({ document }: { document: DocumentSummary }): ReactNode {
  const access = useApi(documentManagementApi.getAccessList, { params: { id: document.documentId } })
  const [isAsked, setAsked] = useState(false)
  const outside = access.data?.totalAccessOutsideRegion
  const description = joined(
    [
      "The users of the accounts that receive it. Those accounts' staff and deal captains have access too.",
      isPositive(outside) && `The users of ${countOf(outside, 'account')} outside your regions are not listed.`,
    ],
    ' ',
  )
  return (
    <Card flush title="Who can see this?" description={description}>
      <Loaded query={access} skeleton={<Skeleton inset />}>
        {({ portalAccounts: accounts }) =>
          isAsked || accounts.length <= READ_UNASKED ? (
            <People document={document} accounts={accounts} />
          ) : (
            <Toolbar>
              <Button onPress={() => setAsked(true)}>Check {countOf(accounts.length, 'account')}</Button>
            </Toolbar>
          )
        }
      </Loaded>
    </Card>
  )
}
