import { type ReactNode, useEffect, useEffectEvent, useState } from 'react'
import type { AllRows, Progress } from '~portal/lib/export/export-column'
import { formatNumber } from '~portal/lib/format'
import { notify } from '~portal/lib/notices'
import { outdatedViews } from '~portal/lib/outdated-views'
import { fetchAndPrint, useIsPrinting } from '~portal/lib/print'
import { useAction } from '~portal/lib/use-action'
import { useGathering } from './use-gathering'

/** About a hundred sheets. Far beyond that, laying them out stalls the browser. */
const MAX_PRINTED_ROWS = 3000

function refuseTooMany({ done, total }: Progress): void {
  if ((total ?? done) > MAX_PRINTED_ROWS)
    throw new Error(
      `A print holds at most ${formatNumber(MAX_PRINTED_ROWS)} rows. Narrow the filters, or export the list.`,
    )
}

/**
 * `whole` is every row of a paged table, while it is printed. Rows that have to be fetched are there only if the print
 * began with `printPage` or the keyboard: a browser's own menu does not wait.
 */
export function usePrintedRows<Row>(
  page: readonly Row[],
  allRows: AllRows<Row> | undefined,
): { whole: readonly Row[] | undefined; panel: ReactNode } {
  const { gather, panel } = useGathering('print')
  const [fetched, setFetched] = useState<{ page: readonly Row[]; rows: readonly Row[] }>()
  const fetchRows = useAction(async () => {
    if (outdatedViews.get() > 0) return notify.info('Your selection is still loading. Print when it is there.')
    const rows = await gather(allRows ?? page, refuseTooMany)
    if (rows) setFetched({ page, rows })
  })

  const mustFetch = typeof allRows === 'function'
  const start = useEffectEvent(() => void fetchRows.run())
  useEffect(() => {
    if (!mustFetch) return
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.key !== 'p' || !(event.ctrlKey || event.metaKey)) return
      event.preventDefault()
      start()
    }
    fetchAndPrint.set(() => start())
    window.addEventListener('keydown', onKeyDown)
    return () => {
      fetchAndPrint.set(undefined)
      window.removeEventListener('keydown', onKeyDown)
    }
  }, [mustFetch])

  // Rows that were fetched for an earlier selection are not printed under this one.
  const current = fetched?.page === page ? fetched : undefined
  const print = useEffectEvent(() => current && window.print())
  useEffect(() => {
    // Outside React's own work, during which the paper cannot be drawn.
    const timer = fetched && setTimeout(() => print())
    return () => clearTimeout(timer)
  }, [fetched])

  return { whole: useIsPrinting() ? (mustFetch ? current?.rows : allRows) : undefined, panel }
}
