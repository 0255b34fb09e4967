/** Distinct for the common colour deficiencies, and at least 3:1 against white. */
const PALETTE = [
  'var(--accent)',
  '#c2761b',
  '#24477f',
  '#8a5fa8',
  '#5c8f4a',
  '#b24a5b',
  '#4b92c7',
  '#7c869a',
  '#7a5c3a',
  '#1f9488',
]

export function paletteColour(index: number): string {
  return PALETTE[index % PALETTE.length] ?? 'var(--accent)'
}

export interface Series {
  name: string
  /** One for each category. Null leaves a gap. */
  values: (number | null)[]
  colour?: string
  dashed?: boolean
}

export type ColouredSeries = Series & { colour: string }

export function withColours(series: Series[]): ColouredSeries[] {
  return series.map((one, index) => ({ ...one, colour: one.colour ?? paletteColour(index) }))
}

export interface ChartProps {
  /** Says what the chart shows. It also names the table view. */
  label: string
  /** What the categories are, such as 'Month'. */
  categoryHeading: string
  /** The labels along the horizontal axis, as they are to be shown. */
  categories: string[]
  series: Series[]
  format: (value: number) => string
  /** A shorter form for the vertical axis. */
  formatAxis?: (value: number) => string
  /** The index of a category that keeps its label when the others are thinned out. By default the first. */
  anchor?: number
  height?: number
}

export function presentValues(series: Series[]): number[] {
  return series.flatMap(({ values }) => values.filter((value) => value !== null))
}
