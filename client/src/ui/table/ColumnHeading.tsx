import { ArrowDown, ArrowUp, ChevronsUpDown } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Column, Sort } from './column'
import styles from './Table.module.css'

interface ColumnHeadingProps<Row> {
  column: Column<Row>
  sort?: Sort
  onSort?: (sort: Sort) => void
}

export function ColumnHeading<Row>({
  column: { heading, kind, sortBy },
  sort,
  onSort,
}: ColumnHeadingProps<Row>): ReactNode {
  const direction = sortBy && sort?.sortBy === sortBy ? sort.sortType : undefined
  const Icon = direction ? { asc: ArrowUp, desc: ArrowDown }[direction] : ChevronsUpDown
  return (
    <th scope="col" data-kind={kind} aria-sort={direction && (direction === 'asc' ? 'ascending' : 'descending')}>
      {sortBy && onSort ? (
        <button
          type="button"
          className={styles.sort}
          onClick={() => onSort({ sortBy, sortType: direction === 'asc' ? 'desc' : 'asc' })}
        >
          {heading}
          <Icon size={13} aria-hidden className="screen-only" />
        </button>
      ) : (
        <span className={kind === 'actions' ? 'visually-hidden' : undefined}>{heading}</span>
      )}
    </th>
  )
}
