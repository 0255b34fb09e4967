// What a reply can get wrong while having the right shape.
import type * as z from 'zod'
import type { Conventions } from '~contract/config'
import type { Endpoint } from '~contract/endpoint'
import { fieldsOf, inspect, type Inspected, isObject, rowOf } from '~contract/marks'
import { WIDGET_CODES, type WidgetCode } from '~contract/widgets'
import type { Departure } from '~shared/reading/departure'

/** The hosts' codes for these widgets are not known, so these are our own. */
const GUESSED_CODES: WidgetCode[] = ['LDI_TOOL', 'INSIGHTS', 'VIDEO_CARD', 'EVENTS', 'IMPACT_BONDS']
/** Fewer figures could look odd by chance. */
export const ENOUGH_FIGURES = 5

/** Every value of one meaning in a reply that has been read. */
export function valuesOf(schema: z.ZodType, value: unknown, wanted: Inspected['meaning']): unknown[] {
  const { core, meaning } = inspect(schema)
  const [fields, row] = [fieldsOf(core), rowOf(core)]
  if (row && Array.isArray(value)) return value.flatMap((item) => valuesOf(row, item, wanted))
  if (fields && isObject(value))
    return Object.entries(fields).flatMap(([name, field]) => valuesOf(field, value[name], wanted))
  return meaning === wanted && value ? [value] : []
}

export function doubtAmounts(
  { service }: Endpoint,
  amounts: number[],
  departures: Departure[],
  units: Conventions,
): string[] {
  if (departures.some(({ kind }) => kind === 'notWhole'))
    return [
      `Doubtful unit: amounts have decimals. If they are euros rather than cents, set units.${service}.amounts to 'major'`,
    ]
  const areAllWhole = amounts.length >= ENOUGH_FIGURES && amounts.every((amount) => amount % 100 === 0)
  return units.amounts === 'major' && areAllWhole
    ? [`Doubtful unit: no amount has decimals. If they are cents, set units.${service}.amounts to 'minor'`]
    : []
}

/** As fractions, they would be hundreds of per cent. */
export function lookLikePercentages(ratios: number[]): boolean {
  const sizes = ratios.map(Math.abs).sort((a, b) => a - b)
  const [median = 0, largest = 0] = [sizes[Math.floor(sizes.length / 2)], sizes.at(-1)]
  return median > 2 || largest > 10
}

export function doubtRatios({ service }: Endpoint, ratios: number[], units: Conventions): string[] {
  if (units.ratios === 'fraction' && lookLikePercentages(ratios))
    return [
      `Doubtful unit: ratios would show as hundreds of per cent. If 4.2 means 4.2%, set units.${service}.ratios to 'percent'`,
    ]
  return units.ratios === 'percent' &&
    ratios.length >= ENOUGH_FIGURES &&
    ratios.every((ratio) => Math.abs(ratio) < 0.02)
    ? [`Doubtful unit: no ratio would show above 2%. If 0.042 means 4.2%, set units.${service}.ratios to 'fraction'`]
    : []
}

export function doubtWidgets(endpoint: Endpoint, value: unknown, { widgetCodes }: Conventions): string[] {
  const codes = valuesOf(endpoint.reply, value, 'widgetCode') as string[]
  const unknown = codes.filter((code) => !WIDGET_CODES.some((known) => known === code))
  const guessed = GUESSED_CODES.filter((code) => widgetCodes[code] === undefined)
  const hasNoGuessed = codes.length > 0 && guessed.length > 0 && !GUESSED_CODES.some((code) => codes.includes(code))
  return [
    ...(unknown.length > 0
      ? [`Unknown widget codes: ${unknown.join(', ')}. Map any that the portal has in widgetCodes`]
      : []),
    ...(hasNoGuessed
      ? [`None of these guessed codes came back: ${guessed.join(', ')}. Give the hosts' own in widgetCodes`]
      : []),
  ]
}
