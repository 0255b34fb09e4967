import type { ReactNode } from 'react'

export interface Column<Row> {
  heading: string
  cell: (row: Row) => ReactNode
  /**
   * `figure` is right-aligned, `short` does not wrap, and `actions` is narrow and shows no heading. `prose` is for what
   * users write, such as a title: a word that is too long for it breaks.
   */
  kind?: 'figure' | 'short' | 'prose' | 'actions'
  /** Where rows become cards, it gets twice the width. Where they become lines, it gets one of its own. */
  isWide?: boolean
  /**
   * Where a row takes two lines, `key` stands beside the row's name, `bare` goes without its heading, and `minor` is
   * left out on an upright phone.
   */
  inLines?: 'key' | 'bare' | 'minor'
  /** It holds only controls, so paper leaves it out. */
  isScreenOnly?: boolean
  /** Makes the heading sort, by this key. */
  sortBy?: string
  /** Its cell in a row of totals. */
  total?: ReactNode
}

export interface Sort {
  sortBy: string
  sortType: 'asc' | 'desc'
}

export interface Selection<Row> {
  keys: ReadonlySet<string>
  onChange: (keys: Set<string>) => void
  /** Names a row for its checkbox. */
  describe: (row: Row) => string
}
