import type { ReactNode } from 'react'
import { Pagination } from '~portal/ui/table/Pagination'

const PAGE_SIZE = 50

interface PagedProps<Row> {
  rows: Row[]
  page: number
  onPage: (page: number) => void
  children: (rows: Row[]) => ReactNode
}

export function Paged<Row>({ rows, page: wanted, onPage, children }: PagedProps<Row>): ReactNode {
  const page = Math.max(1, Math.min(wanted, Math.ceil(rows.length / PAGE_SIZE)))
  return (
    <>
      {children(rows.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE))}
      {rows.length > PAGE_SIZE && <Pagination page={page} pageSize={PAGE_SIZE} total={rows.length} onChange={onPage} />}
    </>
  )
}
