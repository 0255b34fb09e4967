import { Pie } from '@visx/shape'
import { type ReactNode, useState } from 'react'
import { MISSING } from '~portal/lib/format'
import type { Share } from './BarList'
import styles from './Chart.module.css'
import { ChartFrame } from './ChartFrame'
import { LegendKey } from './LegendKey'
import { paletteColour } from './series'

const SIZE = 184
const THICKNESS = 26

interface DonutProps {
  label: string
  categoryHeading: string
  /** What the values are, such as 'Weight'. */
  valueHeading: string
  slices: Share[]
  format: (value: number) => string
  /** Shown in the middle until a slice is pointed at. */
  centre?: { label: string; text: string }
}

export function DonutChart({ slices, valueHeading, centre, ...chart }: DonutProps): ReactNode {
  const [hovered, setHovered] = useState<Share>()
  const textOf = ({ value }: Share): string => (value === null ? MISSING : chart.format(value))
  // Without one slice, the others would be drawn too large.
  const drawn = slices.some(({ value }) => value === null) ? [] : slices
  const middle = hovered ? { label: hovered.label, text: textOf(hovered) } : centre
  const colourOf = (slice: Share): string => slice.colour ?? paletteColour(slices.indexOf(slice))
  const series = [{ name: valueHeading, values: slices.map(({ value }) => value) }]
  return (
    <ChartFrame {...chart} categories={slices.map(({ label }) => label)} series={series} legend={[]}>
      <div className={styles.donut}>
        <div className={styles.ring} style={{ width: SIZE, height: SIZE }}>
          <svg
            width={SIZE}
            height={SIZE}
            viewBox={`${-SIZE / 2} ${-SIZE / 2} ${SIZE} ${SIZE}`}
            role="img"
            aria-label={chart.label}
          >
            <Pie
              data={drawn}
              pieValue={({ value }) => Math.max(0, value ?? 0)}
              pieSort={null}
              pieSortValues={null}
              outerRadius={SIZE / 2}
              innerRadius={SIZE / 2 - THICKNESS}
              padAngle={0.012}
            >
              {({ arcs, path }) =>
                arcs.map((arc) => (
                  <path
                    key={arc.data.label}
                    d={path(arc) ?? ''}
                    fill={colourOf(arc.data)}
                    opacity={hovered && hovered.label !== arc.data.label ? 0.35 : 1}
                    onPointerEnter={() => setHovered(arc.data)}
                    onPointerLeave={() => setHovered(undefined)}
                  />
                ))
              }
            </Pie>
          </svg>
          <span>{middle?.label}</span>
          <strong>{middle?.text}</strong>
        </div>
        <ul className={styles.entries}>
          {slices.map((slice) => (
            <li key={slice.label} className={styles.entry}>
              <LegendKey name={slice.label} colour={colourOf(slice)} />
              <strong>{textOf(slice)}</strong>
            </li>
          ))}
        </ul>
      </div>
    </ChartFrame>
  )
}
