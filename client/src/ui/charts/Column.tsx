import { Bar } from '@visx/shape'
import type { ReactNode } from 'react'

interface ColumnProps {
  left: number
  width: number
  /** Its two ends, in pixels, in either order. */
  ends: [number, number]
  colour: string
}

export function Column({ left, width, ends, colour }: ColumnProps): ReactNode {
  return (
    <Bar
      x={left}
      width={width}
      y={Math.min(...ends)}
      height={Math.max(1, Math.abs(ends[0] - ends[1]))}
      rx={Math.min(2, width / 4)}
      fill={colour}
    />
  )
}
