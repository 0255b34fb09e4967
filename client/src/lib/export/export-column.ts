import { MAX_PAGE_SIZE } from '~contract/common'
import { leftOut, withLeftOut } from '~shared/reading/left-out'

type Maybe<Value> = Value | null | undefined

/** A column of a CSV or XLSX export. `value` gives the figure as it travels, not as it is shown. */
export type ExportColumn<Row> = { heading: string } & (
  | { type?: 'text'; value: (row: Row) => Maybe<string> }
  /** `YYYY-MM-DD`, or an ISO instant, which is exported in UTC. */
  | { type: 'date' | 'instant'; value: (row: Row) => Maybe<string> }
  /** A percent is a fraction. */
  | { type: 'number' | 'percent'; value: (row: Row) => Maybe<number> }
  /** In minor units. Name the currency in the heading or in a column of its own. */
  | { type: 'money'; value: (row: Row) => Maybe<number>; currency: string | ((row: Row) => string | null) }
)

export interface Progress {
  done: number
  /** Null if the server does not say. */
  total: number | null
}

/** Follows, and may stop, the fetching of a list's pages. */
export interface Gathering {
  signal: AbortSignal
  onProgress: (progress: Progress) => void
}

/** All that is filtered, not only the visible page. For a list that the server pages, a call of `fetchAllPages`. */
export type AllRows<Row> = readonly Row[] | ((gathering: Gathering) => Promise<readonly Row[]>)

/** Every row of a paged list. */
export async function fetchAllPages<Row>(
  fetchPage: (paging: { startFrom: number; maxItems: number }) => Promise<{ rows: Row[]; total: number | null }>,
  gathering?: Gathering,
  maxItems = MAX_PAGE_SIZE,
): Promise<Row[]> {
  const all: Row[] = []
  for (let startFrom = 0, previous = ''; ;) {
    const { rows, total } = await fetchPage({ startFrom, maxItems })
    // Without a total, a short page may only be the host's limit. The end is an empty page, or the same one again.
    const page = JSON.stringify(rows)
    if (total === null && page === previous) return withLeftOut(all, startFrom - all.length)
    previous = page
    const sent = rows.length + leftOut(rows)
    all.push(...rows)
    startFrom += sent
    gathering?.signal.throwIfAborted()
    gathering?.onProgress({ done: startFrom, total })
    if (sent === 0 || (total !== null && startFrom >= total)) return withLeftOut(all, startFrom - all.length)
  }
}
