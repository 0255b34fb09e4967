import type { ReactNode } from 'react'
import { ChartFrame } from './ChartFrame'
import { Column } from './Column'
import { Plot } from './Plot'
import type { ChartProps } from './series'

interface WaterfallStep {
  label: string
  /** A total's level, or a change with its sign. */
  value: number
  isTotal?: boolean
}

const COLOURS = { total: 'var(--primary-mark)', increase: 'var(--positive)', decrease: 'var(--negative)' }
const LEGEND = [
  { name: 'Total', colour: COLOURS.total },
  { name: 'Increase', colour: COLOURS.increase },
  { name: 'Decrease', colour: COLOURS.decrease },
]

/** The level after each step. */
function levelsOf(steps: WaterfallStep[]): number[] {
  return steps.reduce<number[]>(
    (levels, { value, isTotal }) => [...levels, isTotal ? value : (levels.at(-1) ?? 0) + value],
    [],
  )
}

type WaterfallProps = Omit<ChartProps, 'categories' | 'categoryHeading' | 'series'> & { steps: WaterfallStep[] }

/** The axis starts near the lowest level rather than at zero, or the changes would be too small to see. */
export function WaterfallChart({ steps, ...props }: WaterfallProps): ReactNode {
  const levels = levelsOf(steps)
  const [low, high] = [Math.min(...levels), Math.max(...levels)]
  const floor = low < 0 ? low : Math.max(0, low - (high - low || low) * 0.4)
  const series = [{ name: 'Amount', colour: COLOURS.total, values: steps.map(({ value }) => value) }]
  const chart = { ...props, series, categoryHeading: 'Item', categories: steps.map(({ label }) => label) }
  return (
    <ChartFrame {...chart} legend={LEGEND}>
      <Plot {...chart} extent={[floor, high]} everyLabel>
        {({ x, y, bandWidth, bottom }) =>
          steps.map(({ label, value, isTotal }, index) => {
            const level = levels[index] ?? 0
            const width = Math.min(56, bandWidth * 0.7)
            const start = isTotal ? Math.min(bottom, y(0)) : y(level - value)
            const colour = isTotal ? COLOURS.total : value < 0 ? COLOURS.decrease : COLOURS.increase
            return (
              <g key={label}>
                {index < steps.length - 1 && (
                  <line
                    x1={x(index)}
                    x2={x(index + 1)}
                    y1={y(level)}
                    y2={y(level)}
                    stroke="var(--line-strong)"
                    strokeDasharray="2 2"
                  />
                )}
                <Column left={x(index) - width / 2} width={width} ends={[start, y(level)]} colour={colour} />
              </g>
            )
          })
        }
      </Plot>
    </ChartFrame>
  )
}
