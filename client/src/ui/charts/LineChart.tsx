import { LinePath } from '@visx/shape'
import type { ReactNode } from 'react'
import { ChartFrame } from './ChartFrame'
import { Plot, type Scales } from './Plot'
import { type ChartProps, type ColouredSeries, presentValues, withColours } from './series'

function Line({
  series: { values, colour, dashed },
  scales: { x, y, hovered },
}: {
  series: ColouredSeries
  scales: Scales
}): ReactNode {
  // A single value makes no line, so it is always marked.
  const marked = values.length === 1 ? 0 : hovered
  const markedValue = marked === undefined ? undefined : values[marked]
  return (
    <>
      <LinePath
        data={values}
        defined={(value) => value !== null}
        x={(_value, index) => x(index)}
        y={(value) => y(value ?? 0)}
        stroke={colour}
        strokeWidth={dashed ? 1.5 : 2}
        strokeDasharray={dashed ? '5 4' : undefined}
        strokeLinejoin="round"
      />
      {marked !== undefined && typeof markedValue === 'number' && (
        <circle cx={x(marked)} cy={y(markedValue)} r={4} fill={colour} stroke="white" />
      )}
    </>
  )
}

/** For a fixed level, such as a minimum, add a dashed series with the same value throughout. */
export function LineChart(chart: ChartProps): ReactNode {
  const series = withColours(chart.series)
  return (
    <ChartFrame {...chart} legend={series}>
      <Plot {...chart} extent={presentValues(series)}>
        {(scales) => series.toReversed().map((one) => <Line key={one.name} series={one} scales={scales} />)}
      </Plot>
    </ChartFrame>
  )
}
