import type { ReactNode } from 'react'
import type { Coverage } from '~contract/portfolio/funding'
import { formatMonth, formatPercent } from '~portal/lib/format'
import { LineChart } from '~portal/ui/charts/LineChart'
import type { Series } from '~portal/ui/charts/series'
import { wholePercent } from '../wording'

export function levelLines(
  { minimumRatio, requiredRatio }: Pick<Coverage, 'minimumRatio' | 'requiredRatio'>,
  points: unknown[],
): Series[] {
  return [
    { name: 'Required', values: points.map(() => requiredRatio), dashed: true, colour: 'var(--text-muted)' },
    { name: 'Minimum', values: points.map(() => minimumRatio), dashed: true, colour: 'var(--negative)' },
  ]
}

export function CoverageChart({
  coverage,
  lastMonths,
  height,
}: {
  coverage: Coverage
  lastMonths: number
  height?: number
}): ReactNode {
  const months = coverage.months.slice(-lastMonths)
  return (
    <LineChart
      label="Coverage ratio over time"
      categoryHeading="Month"
      categories={months.map((row) => formatMonth(row.month))}
      series={[
        { name: 'Current', values: months.map((row) => row.currentRatio) },
        { name: 'Policy', values: months.map((row) => row.policyRatio) },
        ...levelLines(coverage, months),
      ]}
      format={formatPercent}
      formatAxis={wholePercent}
      height={height}
    />
  )
}
