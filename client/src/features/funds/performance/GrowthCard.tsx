import type { ReactNode } from 'react'
import { addMonths } from '~shared/months'
import { growthOf } from '~shared/statistics'
import { formatMonth, formatNumber } from '~portal/lib/format'
import { Card } from '~portal/ui/Card'
import { LineChart } from '~portal/ui/charts/LineChart'
import type { Series } from '~portal/ui/charts/series'
import { RadioInput } from '~portal/ui/inputs/RadioInput'
import { unlessSpoilt } from './series'
import type { SpanChoice } from './span'

const START = 100

interface GrowthCardProps {
  months: string[]
  lines: (Omit<Series, 'values'> & { returns: number[] })[]
  choice: SpanChoice
}

export const describeMonths = (months: string[]): string => `${formatMonth(months[0])} to ${formatMonth(months.at(-1))}`

export function GrowthCard({ months, lines, choice }: GrowthCardProps): ReactNode {
  const monthEnds = [...months.slice(0, 1).map((first) => addMonths(first, -1)), ...months]
  const periods = (
    <RadioInput
      segmented
      hideLabel
      label="Period"
      options={choice.spans.map((value) => ({ value, label: value }))}
      value={choice.span}
      onChange={choice.choose}
    />
  )
  return (
    <Card
      title={`Growth of ${START}`}
      description={`${describeMonths(months)}, net of fees, with income reinvested`}
      actions={periods}
    >
      <LineChart
        label={`Growth of ${START}`}
        categoryHeading="End of month"
        categories={monthEnds.map(formatMonth)}
        series={lines.map(({ returns, ...line }) => ({ ...line, values: growthOf(START, returns).map(unlessSpoilt) }))}
        format={(value) => formatNumber(value, { decimals: 2 })}
        formatAxis={(value) => formatNumber(value, { decimals: Number.isInteger(value) ? 0 : 1 })}
      />
    </Card>
  )
}
