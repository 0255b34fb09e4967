import type { ReactNode } from 'react'
import { ChartFrame } from './ChartFrame'
import { Column } from './Column'
import { Plot } from './Plot'
import { type ChartProps, presentValues, withColours } from './series'

const MAX_BAR_WIDTH = 36
/** Up to this many categories each keep their label. More are taken to be a sequence. */
const MAX_NAMED_CATEGORIES = 12

/** The series side by side within each category. */
export function BarChart(chart: ChartProps): ReactNode {
  const series = withColours(chart.series)
  return (
    <ChartFrame {...chart} legend={series}>
      <Plot
        {...chart}
        extent={[0, ...presentValues(series)]}
        everyLabel={chart.categories.length <= MAX_NAMED_CATEGORIES}
      >
        {({ x, y, bandWidth }) => {
          const pitch = Math.min(MAX_BAR_WIDTH, (bandWidth * 0.76) / series.length)
          return series.map(({ name, values, colour }, position) =>
            values.map(
              (value, index) =>
                value !== null && (
                  <Column
                    key={`${name}-${index}`}
                    left={x(index) + (position - series.length / 2) * pitch}
                    width={pitch * 0.9}
                    ends={[y(0), y(value)]}
                    colour={colour}
                  />
                ),
            ),
          )
        }}
      </Plot>
    </ChartFrame>
  )
}
