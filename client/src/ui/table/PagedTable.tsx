import { type ReactNode, useState } from 'react'
import { DataTable, type DataTableProps } from './DataTable'
import { PAGE_SIZE, Pagination } from './Pagination'

export interface Paging {
  /** For a page that lives in the URL. Without it, the list keeps its own. */
  page?: number
  onPage?: (page: number) => void
  pageSize?: number
}

/** One page of a list that has been read whole. A page beyond its end shows the last. */
export function usePage<Row>(
  rows: readonly Row[],
  { page: given, onPage, pageSize = PAGE_SIZE }: Paging = {},
): { shown: Row[]; offset: number; pagination: ReactNode } {
  const [own, setOwn] = useState(1)
  const page = Math.max(1, Math.min(given ?? own, Math.ceil(rows.length / pageSize)))
  const offset = (page - 1) * pageSize
  return {
    shown: rows.slice(offset, offset + pageSize),
    offset,
    pagination: rows.length > pageSize && (
      <Pagination page={page} pageSize={pageSize} total={rows.length} onChange={onPage ?? setOwn} />
    ),
  }
}

/** A table of any length that has been read whole. It draws a page at a time, and prints every row. */
export function PagedTable<Row>({
  page,
  onPage,
  pageSize,
  ...table
}: Omit<DataTableProps<Row>, 'allRows'> & Paging): ReactNode {
  const { shown, pagination } = usePage(table.rows, { page, onPage, pageSize })
  return (
    <>
      <DataTable {...table} rows={shown} allRows={table.rows} />
      {pagination}
    </>
  )
}
