import type { ReactNode } from 'react'
import type { Fund } from '~contract/funds'
import { formatDate } from '~portal/lib/format'

/** Funds need not all be valued on the same day. */
export function AsOf({ funds }: { funds: readonly Fund[] }): ReactNode {
  const dates = funds.flatMap(({ navDate }) => navDate ?? []).sort()
  const [first, last] = [dates[0], dates.at(-1)]
  if (!first) return null
  return `Figures as of ${formatDate(first)}${first === last ? '' : ` to ${formatDate(last)}`}`
}
