import { AxisBottom, AxisLeft } from '@visx/axis'
import { GridRows } from '@visx/grid'
import { useParentSize } from '@visx/responsive'
import { scaleBand, scaleLinear } from '@visx/scale'
import { type PointerEvent, type ReactNode, useState } from 'react'
import { MISSING } from '~portal/lib/format'
import { useIsPrinting } from '~portal/lib/print'
import styles from './Chart.module.css'
import { LegendKey } from './LegendKey'
import { type ChartProps, withColours } from './series'

const VALUE_TICKS = 5
const LETTER_WIDTH = 6.4
const MARGIN = { top: 8, right: 8, bottom: 26 }
/** Paper is not measured, and a phone's width would leave most of it blank. */
const MIN_PRINTED_WIDTH = 640
const SLANT = { angle: -50, sine: 0.77 }

export interface Scales {
  /** The middle of a category's band. */
  x: (index: number) => number
  y: (value: number) => number
  bandWidth: number
  /** Where the horizontal axis lies. */
  bottom: number
  hovered: number | undefined
}

interface PlotProps extends ChartProps {
  /** The values that the vertical axis must span. */
  extent: number[]
  /** Labels that do not fit are slanted rather than thinned out, because they are names and not a sequence. */
  everyLabel?: boolean
  children: (scales: Scales) => ReactNode
}

const widest = (labels: string[]): number => Math.max(...labels.map(({ length }) => length)) * LETTER_WIDTH

function Tooltip({
  chart,
  index,
  x,
  width,
}: {
  chart: ChartProps
  index: number
  x: number
  width: number
}): ReactNode {
  return (
    <div
      role="tooltip"
      className={styles.tooltip}
      style={x > width / 2 ? { right: Math.min(width - x + 12, width - 200) } : { left: Math.min(x + 12, width - 200) }}
    >
      <strong>{chart.categories[index]}</strong>
      {withColours(chart.series).map(({ values, ...key }) => (
        <div key={key.name} className={styles.entry}>
          <LegendKey {...key} />
          <strong>{typeof values[index] === 'number' ? chart.format(values[index]) : MISSING}</strong>
        </div>
      ))}
    </div>
  )
}

/** Axes, grid and tooltip around the marks of a chart whose horizontal axis is a row of categories. */
export function Plot({ extent, everyLabel, children, ...chart }: PlotProps): ReactNode {
  const { label, categories, format, formatAxis = format, anchor = 0, height: flatHeight = 280 } = chart
  const { parentRef, width: measured } = useParentSize({ debounceTime: 0 })
  const width = useIsPrinting() ? Math.max(measured, MIN_PRINTED_WIDTH) : measured
  const [hovered, setHovered] = useState<number>()

  const [low, high] = extent.length > 0 ? [Math.min(...extent), Math.max(...extent)] : [0, 1]
  const yScale = scaleLinear<number>({ domain: [low, high] }).nice(VALUE_TICKS)
  const valueTicks = yScale.ticks(VALUE_TICKS)
  const left = widest(valueTicks.map(formatAxis)) + 14
  const right = Math.max(left + 1, width - MARGIN.right)
  const xScale = scaleBand<number>({ domain: [...categories.keys()], range: [left, right] })
  const bandWidth = xScale.bandwidth()
  const bandsPerLabel = Math.ceil((widest(categories) + (everyLabel ? 4 : 24)) / bandWidth)
  const slanted = everyLabel && bandsPerLabel > 1
  const bottom = flatHeight - MARGIN.bottom
  const height = slanted ? bottom + 12 + Math.ceil(widest(categories) * SLANT.sine) : flatHeight
  yScale.range([bottom, MARGIN.top])
  const x = (index: number): number => left + (index + 0.5) * bandWidth
  const fitsRightEdge = (index: number): boolean => x(index) + widest(categories) / 2 <= width + 12
  const labelled = [...categories.keys()].filter(
    (index) => everyLabel || ((index - anchor) % bandsPerLabel === 0 && fitsRightEdge(index)),
  )

  function hover(event: PointerEvent): void {
    const index = Math.floor((event.clientX - event.currentTarget.getBoundingClientRect().left - left) / bandWidth)
    setHovered(index in categories ? index : undefined)
  }

  return (
    <div
      ref={parentRef}
      className={styles.plot}
      style={{ height }}
      onPointerMove={hover}
      onPointerDown={hover}
      onPointerLeave={() => setHovered(undefined)}
    >
      {width > 0 && (
        <svg viewBox={`0 0 ${width} ${height}`} role="img" aria-label={label}>
          <GridRows scale={yScale} tickValues={valueTicks} left={left} width={right - left} stroke="var(--line)" />
          {yScale(0) > MARGIN.top && yScale(0) < bottom && (
            <line x1={left} x2={right} y1={yScale(0)} y2={yScale(0)} stroke="var(--line-strong)" />
          )}
          {hovered !== undefined && (
            <rect
              x={x(hovered) - bandWidth / 2}
              y={MARGIN.top}
              width={bandWidth}
              height={bottom - MARGIN.top}
              fill="var(--text)"
              opacity={0.06}
            />
          )}
          <AxisLeft
            scale={yScale}
            left={left}
            tickValues={valueTicks}
            tickFormat={(value) => formatAxis(Number(value))}
            hideAxisLine
            hideTicks
          />
          <AxisBottom
            scale={xScale}
            top={bottom}
            tickValues={labelled}
            tickFormat={(index) => categories[index]}
            tickLabelProps={slanted ? { angle: SLANT.angle, textAnchor: 'end', dx: 4, dy: -2 } : { dy: 4 }}
            tickLength={4}
            stroke="var(--line-strong)"
            tickStroke="var(--line-strong)"
          />
          {children({ x, y: yScale, bandWidth, bottom, hovered })}
        </svg>
      )}
      {hovered !== undefined && <Tooltip chart={chart} index={hovered} x={x(hovered)} width={width} />}
    </div>
  )
}
