import { ChevronLeft, ChevronRight } from 'lucide-react'
import type { ReactNode } from 'react'
import { leftOut } from '~shared/reading/left-out'
import { formatNumber } from '~portal/lib/format'
import { useIsPrinting } from '~portal/lib/print'
import { Button, IconButton } from '../Button'
import { Row } from '../Layout'
import styles from './Table.module.css'

export const PAGE_SIZE = 25

/** The paging fields of a list call. Pages count from 1. */
export function pageQuery(page: number, pageSize = PAGE_SIZE): { startFrom: number; maxItems: number } {
  return { startFrom: (page - 1) * pageSize, maxItems: pageSize }
}

interface PaginationProps {
  page: number
  /** Null if the server did not say. */
  total: number | null
  /** This page's rows. Without a total, a full page is taken to have a next one. */
  rows?: readonly unknown[]
  pageSize?: number
  onChange: (page: number) => void
}

export function Pagination({ page, total, rows = [], pageSize = PAGE_SIZE, onChange }: PaginationProps): ReactNode {
  const isPrinting = useIsPrinting()
  const before = (page - 1) * pageSize
  const count = total === null ? rows.length + leftOut(rows) : Math.min(pageSize, total - before)
  if (total === 0 || (count === 0 && page === 1)) return null
  const pages = total === null ? null : Math.ceil(total / pageSize)
  if (count <= 0) {
    return (
      <div className={styles.pagination}>
        <span role="status">There is no page {formatNumber(page)}</span>
        <Button onPress={() => onChange(pages ?? page - 1)}>
          {pages ? 'Go to the last page' : 'Go to the previous page'}
        </Button>
      </div>
    )
  }
  const shown = `${formatNumber(before + 1)}–${formatNumber(before + count)}`
  return (
    <div className={styles.pagination}>
      <span role="status">{total === null ? shown : `${shown} of ${formatNumber(total)}`}</span>
      {isPrinting && pages !== 1 && (
        <strong>Not every row is printed. For all, choose Export, then Print all rows.</strong>
      )}
      <Row>
        <IconButton
          label="Previous page"
          icon={ChevronLeft}
          isDisabled={page <= 1}
          onPress={() => onChange(page - 1)}
        />
        <span>{pages ? `Page ${page} of ${pages}` : `Page ${page}`}</span>
        <IconButton
          label="Next page"
          icon={ChevronRight}
          isDisabled={pages ? page >= pages : count !== pageSize}
          onPress={() => onChange(page + 1)}
        />
      </Row>
    </div>
  )
}
