import { ChevronLeft, ChevronRight } from 'lucide-react'
import type { ReactNode } from 'react'
import { formatNumber } from '../../lib/format'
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
  total: number
  pageSize?: number
  onChange: (page: number) => void
}

export function Pagination({ page, total, pageSize = PAGE_SIZE, onChange }: PaginationProps): ReactNode {
  if (total === 0) return null
  const pages = Math.ceil(total / pageSize)
  if (page > pages) {
    return (
      <div className={styles.pagination}>
        <span role="status">There is no page {formatNumber(page)}</span>
        <Button onPress={() => onChange(pages)}>Go to the last page</Button>
      </div>
    )
  }
  const shown = `${formatNumber((page - 1) * pageSize + 1)}–${formatNumber(Math.min(page * pageSize, total))}`
  return (
    <div className={styles.pagination}>
      <span role="status">
        {shown} of {formatNumber(total)}
      </span>
      <Row>
        <IconButton
          label="Previous page"
          icon={ChevronLeft}
          isDisabled={page <= 1}
          onPress={() => onChange(page - 1)}
        />
        <span>
          Page {page} of {pages}
        </span>
        <IconButton
          label="Next page"
          icon={ChevronRight}
          isDisabled={page >= pages}
          onPress={() => onChange(page + 1)}
        />
      </Row>
    </div>
  )
}
