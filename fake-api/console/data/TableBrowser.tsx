import { SearchX, X } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import * as z from 'zod'
import { countOf } from '~portal/lib/format'
import { pageParam, useUrlState } from '~portal/lib/use-url-state'
import { Button } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { SearchInput } from '~portal/ui/inputs/SearchInput'
import { SelectInput } from '~portal/ui/inputs/SelectInput'
import { TextInput } from '~portal/ui/inputs/TextInput'
import { Grid, Muted, Row, Stack } from '~portal/ui/Layout'
import type { Column } from '~portal/ui/table/column'
import { DataTable } from '~portal/ui/table/DataTable'
import { Pagination } from '~portal/ui/table/Pagination'
import { EmptyState, Loaded } from '~portal/ui/ViewState'
import type { ShownRow, TableInfo } from '~workbench/protocol/tables'
import { useSandboxRead } from '../control'
import { SimpleForm } from '../SimpleForm'
import styles from './Tables.module.css'
import { RowsLink, Value } from './values'

const PAGE_SIZE = 50

const view = z.object({
  table: z.string().catch('documents'),
  search: z.string().catch(''),
  /** Columns and their values, as a query of its own. */
  where: z.string().catch(''),
  page: pageParam,
})

/** A reference leads to its row, and a row's own id to that row alone. */
function columnsOf({ name: table, columns }: TableInfo): Column<ShownRow>[] {
  return columns.map(({ name, isKey, references = isKey ? { table, column: name } : undefined }) => ({
    heading: name,
    kind: 'short',
    cell: ({ [name]: value }) =>
      references && value !== null ? (
        <RowsLink table={references.table} where={{ [references.column]: value }}>
          <Value of={value} />
        </RowsLink>
      ) : (
        <Value of={value} />
      ),
  }))
}

/** The way back along the references, from one row. */
function Referrers({ table, tables, row }: { table: TableInfo; tables: TableInfo[]; row: ShownRow }): ReactNode {
  const links = tables.flatMap((other) =>
    other.columns.flatMap(({ name, references }) =>
      references?.table === table.name ? (
        <RowsLink key={`${other.name}.${name}`} table={other.name} where={{ [name]: row[references.column] }}>
          {other.name}.{name}
        </RowsLink>
      ) : (
        []
      ),
    ),
  )
  return (
    links.length > 0 && (
      <Card title="Rows that refer to this one">
        <Row>{links}</Row>
      </Card>
    )
  )
}

function ColumnFilter({
  table,
  onAdd,
}: {
  table: TableInfo
  onAdd: (column: string, value: string) => void
}): ReactNode {
  const [column, setColumn] = useState(table.columns[0]?.name ?? '')
  const [value, setValue] = useState('')
  const add = (): void => {
    if (value.trim()) onAdd(column, value.trim())
    setValue('')
  }
  return (
    <SimpleForm onSubmit={add}>
      <Grid minColumn={220}>
        <SelectInput
          label="Column"
          value={column}
          onChange={setColumn}
          options={table.columns.map(({ name }) => ({ value: name, label: name }))}
        />
        <TextInput
          label="Has the value"
          placeholder="Such as acc-1001, true or null"
          value={value}
          onChange={setValue}
          suffix={
            <Button type="submit" variant="quiet">
              Filter
            </Button>
          }
        />
      </Grid>
    </SimpleForm>
  )
}

function Browser({ tables }: { tables: TableInfo[] }): ReactNode {
  const [{ table: name, search, where, page }, update] = useUrlState(view)
  const table = tables.find((known) => known.name === name)
  const filter = Object.fromEntries(new URLSearchParams(where))
  const setFilter = (next: [string, string][]): void => update({ where: String(new URLSearchParams(next)) })
  const input = { ...filter, table: name, search, limit: PAGE_SIZE, offset: (page - 1) * PAGE_SIZE }
  const query = useSandboxRead('readTable', { input })
  const [only] = query.data?.total === 1 ? query.data.rows : []
  return (
    <>
      <Card title="Tables" description="Read-only. Password verifiers, tokens and keys are not shown." flush>
        <div className={styles.filters}>
          <Stack>
            <Grid minColumn={220}>
              <SelectInput
                label="Table"
                value={name}
                onChange={(chosen) => update({ table: chosen, where: '', search: '' })}
                options={tables.map((other) => ({
                  value: other.name,
                  label: other.name,
                  detail: countOf(other.total, 'row'),
                }))}
              />
              <SearchInput
                label="Search"
                placeholder="A part of any text"
                value={search}
                onChange={(text) => update({ search: text })}
              />
            </Grid>
            {table && (
              <ColumnFilter
                key={name}
                table={table}
                onAdd={(column, value) => setFilter(Object.entries({ ...filter, [column]: value }))}
              />
            )}
            {where && (
              <Row>
                <Muted small>Only rows with</Muted>
                {Object.entries(filter).map(([column, value], _index, all) => (
                  <Button
                    key={column}
                    icon={X}
                    aria-label={`Remove the filter ${column} = ${value}`}
                    onPress={() => setFilter(all.filter(([other]) => other !== column))}
                  >
                    {column} = {value}
                  </Button>
                ))}
              </Row>
            )}
          </Stack>
        </div>
        <Loaded query={query}>
          {({ rows, total }) => (
            <>
              <DataTable
                label={name}
                narrow="scroll"
                columns={table ? columnsOf(table) : []}
                rows={rows}
                rowKey={(row) => String(rows.indexOf(row))}
                empty={
                  <EmptyState icon={SearchX} title="No row matches">
                    Remove a filter, or choose another table.
                  </EmptyState>
                }
              />
              {total > 0 && (
                <Pagination
                  page={page}
                  pageSize={PAGE_SIZE}
                  total={total}
                  onChange={(next) => update({ page: next })}
                />
              )}
            </>
          )}
        </Loaded>
      </Card>
      {table && only && <Referrers table={table} tables={tables} row={only} />}
    </>
  )
}

export function TableBrowser(): ReactNode {
  return <Loaded query={useSandboxRead('listTables')}>{({ rows }) => <Browser tables={rows} />}</Loaded>
}
