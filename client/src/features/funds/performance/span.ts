import * as z from 'zod'
import { PERIOD_MONTHS } from '~contract/funds'
import { useUrlState } from '~portal/lib/use-url-state'

const SPANS = ['1Y', '3Y', '5Y', 'Max'] as const
type Span = (typeof SPANS)[number]

const view = z.object({ period: z.enum(SPANS).catch('Max') })

export interface SpanChoice {
  /** Those that the history is long enough for. */
  spans: Span[]
  span: Span
  months: number
  choose: (span: Span) => void
}

/** The period in the URL. One that is longer than the history becomes the whole history. */
export function useSpan(historyMonths: number): SpanChoice {
  const [{ period }, update] = useUrlState(view)
  const lengthOf = (span: Span): number => (span === 'Max' ? historyMonths : PERIOD_MONTHS[span])
  const spans = SPANS.filter((span) => lengthOf(span) <= historyMonths)
  const span = spans.includes(period) ? period : 'Max'
  return { spans, span, months: lengthOf(span), choose: (period) => update({ period }) }
}
