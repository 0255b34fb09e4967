import { type ReactNode, useEffect, useRef } from 'react'
import { stringify } from 'yaml'
import { addresses } from '~shared/paths'
import { widgetLink } from '~shared/widgets'
import { countOf, formatDate, formatMoney } from '~portal/lib/format'
import { Card } from '~portal/ui/Card'
import { Grid, Stack } from '~portal/ui/Layout'
import { DataTable } from '~portal/ui/table/DataTable'
import { ACCOUNT_IDS } from '~seeds/personas'
import type { AccountChoice, Creation, Kind, Made } from '~workbench/protocol/data'
import { useSandbox } from '../control'
import { CodeBlock, NewTabLink, Section, Wide } from '../parts'

const SHOWN = 5

export interface Outcome {
  change: Creation
  made: Made[Kind][]
}

function nameOf(thing: Made[Kind]): string {
  if ('amount' in thing) return `${thing.type} of ${formatDate(thing.tradeDate)}, ${formatMoney(thing.amount, 'EUR')}`
  if ('email' in thing) return thing.email
  return 'title' in thing ? thing.title : thing.name
}

const PAGES: Record<Kind, (id: string, accountId: string) => string> = {
  account: (id) => addresses.dashboard(id),
  user: () => addresses.root,
  document: addresses.document,
  request: addresses.document,
  fund: (isin, accountId) => addresses.fund(accountId, isin, 'all-funds'),
  transaction: (reference, accountId) => `${widgetLink('TRANSACTIONS', accountId)}?search=${reference}`,
}

function asFixtureCall({ create, count = 1, values = {} }: Creation): string {
  const given = Object.keys(values).length > 0 ? [JSON.stringify(values, null, 2)] : []
  return `await sandbox.create.${count === 1 ? `${create}(${given.join()}` : `${create}s(${[count, ...given].join(', ')}`})`
}

export function MadeCard({ change, made, accounts }: Outcome & { accounts: AccountChoice[] }): ReactNode {
  const { client } = useSandbox()
  const top = useRef<HTMLDivElement>(null)
  useEffect(() => void top.current?.scrollIntoView({ block: 'nearest' }), [made])
  const { create: kind, values = {} } = change

  function linkTo(thing: Made[Kind]): string {
    const accountId =
      kind === 'account' ? thing.id : String('accountId' in values ? values.accountId : ACCOUNT_IDS.pension)
    const as = 'email' in thing ? thing.email : accounts.find(({ id }) => id === accountId)?.visitor
    return client.url({ as, to: PAGES[kind](thing.id, accountId) })
  }

  return (
    <div ref={top} role="status">
      <Card
        title={`Made ${countOf(made.length, kind)}`}
        description={made.length > SHOWN ? `These are the first ${SHOWN}.` : undefined}
      >
        <Stack>
          <DataTable
            label="Made"
            rows={made.slice(0, SHOWN)}
            rowKey={({ id }) => id}
            empty={null}
            columns={[
              { heading: 'Name', cell: (thing) => <Wide>{nameOf(thing)}</Wide> },
              { heading: 'Id', cell: ({ id }) => <code>{id}</code> },
              {
                heading: 'Actions',
                kind: 'actions',
                cell: (thing) => (
                  <NewTabLink href={linkTo(thing)}>
                    Open <span className="visually-hidden">{nameOf(thing)}</span>
                  </NewTabLink>
                ),
              },
            ]}
          />
          <Grid minColumn={280}>
            <Section title="In a scenario">
              <CodeBlock label="Scenario">{stringify({ data: [change] }).trim()}</CodeBlock>
            </Section>
            <Section title="In a test">
              <CodeBlock label="Test">{asFixtureCall(change)}</CodeBlock>
            </Section>
          </Grid>
        </Stack>
      </Card>
    </div>
  )
}
