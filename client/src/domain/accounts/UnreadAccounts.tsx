import { RotateCw } from 'lucide-react'
import type { ReactNode } from 'react'
import type { AccountChoice } from '~contract/accounts'
import { describeLeftOut, leftOut } from '~shared/reading/left-out'
import { errorMessage } from '~portal/lib/errors'
import { countOf } from '~portal/lib/format'
import { Alert } from '~portal/ui/Alert'
import { Button } from '~portal/ui/Button'
import { Row, Toolbar } from '~portal/ui/Layout'
import { PagedTable } from '~portal/ui/table/PagedTable'
import { Working } from '~portal/ui/Working'
import { NameCell } from '../users/UserParts'
import type { EachAccount, Reading } from './use-each-account'

/** Why an account's reading is not whole, if it is not. */
export function gapIn(reading: Reading<unknown> | undefined): string | undefined {
  if (!reading) return 'It has not been read.'
  if ('error' in reading) return `It could not be read. ${errorMessage(reading.error)}`
  return leftOut(reading.data) > 0 ? describeLeftOut(leftOut(reading.data)) : undefined
}

/** For a flush card: how far the reading has come, and then each account that is missing from the answer. */
export function UnreadAccounts<Data>({
  accounts,
  of,
}: {
  accounts: AccountChoice[]
  of: EachAccount<Data>
}): ReactNode {
  if (of.isReading)
    return (
      <Working label="Accounts read" done={of.done} total={accounts.length} stopLabel="Cancel" onStop={of.cancel} />
    )
  const gapOf = ({ id }: AccountChoice): string | undefined => gapIn(of.readings.get(id))
  const hasEntry = ({ id }: AccountChoice): number => Number(of.readings.has(id))
  const unread = accounts.filter(gapOf).sort((a, b) => hasEntry(b) - hasEntry(a))
  if (unread.length === 0) return null
  return (
    <>
      <Toolbar>
        <Alert tone="negative" title="This list is not complete">
          <Row justify="space-between">
            <span>{countOf(unread.length, 'account is', 'accounts are')} missing from it, in whole or in part.</span>
            <Button icon={RotateCw} onPress={of.resume}>
              {of.done < accounts.length ? 'Read the rest' : 'Try again'}
            </Button>
          </Row>
        </Alert>
      </Toolbar>
      <PagedTable
        label="Missing accounts"
        columns={[
          {
            heading: 'Missing account',
            kind: 'prose',
            cell: ({ name, mandateCode }) => <NameCell name={name} detail={mandateCode} />,
          },
          { heading: 'Why', kind: 'prose', isWide: true, cell: gapOf },
        ]}
        rows={unread}
        rowKey={({ id }) => id}
        pageSize={5}
        empty={null}
      />
    </>
  )
}
