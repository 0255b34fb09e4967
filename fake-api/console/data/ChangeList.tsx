import { Equal } from 'lucide-react'
import { Fragment, type ReactNode, useState } from 'react'
import { countOf } from '~portal/lib/format'
import { Badge } from '~portal/ui/Badge'
import { Button } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { Muted } from '~portal/ui/Layout'
import { DataTable } from '~portal/ui/table/DataTable'
import { EmptyState, Loaded } from '~portal/ui/ViewState'
import type { RowChange, TableInfo } from '~workbench/protocol/tables'
import { useSandboxRead } from '../control'
import { Paged } from '../Paged'
import { Wide } from '../parts'
import styles from './Tables.module.css'
import { RowsLink, textOf, Value } from './values'

const KINDS = {
  insert: <Badge tone="positive">Added</Badge>,
  update: <Badge tone="info">Changed</Badge>,
  delete: <Badge tone="negative">Deleted</Badge>,
}

function Fields({ change: { before, after } }: { change: RowChange }): ReactNode {
  const fields = Object.entries(after ?? before ?? {}).filter(([name, value]) =>
    before && after ? textOf(before[name]) !== textOf(value) : value !== null,
  )
  if (fields.length === 0) return <Muted small>Only a secret, such as the password</Muted>
  return (
    <Wide>
      <dl className={styles.fields}>
        {fields.map(([name, value]) => (
          <Fragment key={name}>
            <dt>{name}</dt>
            <dd>
              {before && after && (
                <>
                  <del>
                    <Value of={before[name]} />
                  </del>{' '}
                  →{' '}
                </>
              )}
              <Value of={value} />
            </dd>
          </Fragment>
        ))}
      </dl>
    </Wide>
  )
}

function RowName({ change: { table, before, after }, tables }: { change: RowChange; tables: TableInfo[] }): ReactNode {
  const keys = tables.find(({ name }) => name === table)?.columns.filter(({ isKey }) => isKey) ?? []
  const where = Object.fromEntries(keys.map(({ name }) => [name, (after ?? before)?.[name]]))
  const name = `${table} ${Object.values(where).map(textOf).join(', ')}`
  return after ? (
    <RowsLink table={table} where={where}>
      {name}
    </RowsLink>
  ) : (
    name
  )
}

export function ChangeList({ checkpoint }: { checkpoint: string }): ReactNode {
  const query = useSandboxRead('listChanges', { input: { name: checkpoint } })
  const tables = useSandboxRead('listTables').data?.rows ?? []
  const [page, setPage] = useState(1)
  return (
    <Card
      title={`Changes since ${checkpoint}`}
      description={query.data && countOf(query.data.length, 'row')}
      actions={<Button onPress={() => query.mutate()}>Read again</Button>}
      flush
    >
      <Loaded query={query}>
        {(changes) => (
          <Paged rows={changes} page={page} onPage={setPage}>
            {(rows) => (
              <DataTable
                label="Changes"
                rows={rows}
                rowKey={(change) => String(rows.indexOf(change))}
                empty={
                  <EmptyState icon={Equal} title="Nothing has changed">
                    Use the portal, and then read this again.
                  </EmptyState>
                }
                columns={[
                  { heading: 'Row', cell: (change) => <RowName change={change} tables={tables} /> },
                  { heading: 'Change', kind: 'short', cell: ({ kind }) => KINDS[kind] },
                  { heading: 'Fields', cell: (change) => <Fields change={change} /> },
                ]}
              />
            )}
          </Paged>
        )}
      </Loaded>
    </Card>
  )
}
