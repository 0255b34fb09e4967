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
const ENOUGH_FIGURES = 5

/** Every value of one meaning in a reply that has been read. */
function valuesOf(schema: z.ZodType, value: unknown, wanted: Inspected['meaning']): unknown[] {
  const { core, meaning } = inspect(schema)
  const [fields, row] = [fieldsOf(core), rowOf(core)]
  if (row && Array.isArray(value)) return value.flatMap((item) => valuesOf(row, item, wanted))
  if (fields && isObject(value))
    return Object.entries(fields).flatMap(([name, field]) => valuesOf(field, value[name], wanted))
  return meaning === wanted && value ? [value] : []
}

function doubtAmounts({ service }: Endpoint, amounts: number[], departures: Departure[], units: Conventions): string[] {
  if (departures.some(({ kind }) => kind === 'notWhole'))
    return [
      `Doubtful unit: amounts have decimals. If they are euros rather than cents, set units.${service}.amounts to 'major'`,
    ]
  const areAllWhole = amounts.length >= ENOUGH_FIGURES && amounts.every((amount) => amount % 100 === 0)
  return units.amounts === 'major' && areAllWhole
    ? [`Doubtful unit: no amount has decimals. If they are cents, set units.${service}.amounts to 'minor'`]
    : []
}

function doubtRatios({ service }: Endpoint, ratios: number[], units: Conventions): string[] {
  const sizes = ratios.map(Math.abs).sort((a, b) => a - b)
  const [median = 0, largest = 0] = [sizes[Math.floor(sizes.length / 2)], sizes.at(-1)]
  if (units.ratios === 'fraction' && (median > 2 || largest > 10))
    return [
      `Doubtful unit: ratios would show as hundreds of per cent. If 4.2 means 4.2%, set units.${service}.ratios to 'percent'`,
    ]
  return units.ratios === 'percent' && sizes.length >= ENOUGH_FIGURES && largest < 0.02
    ? [`Doubtful unit: no ratio would show above 2%. If 0.042 means 4.2%, set units.${service}.ratios to 'fraction'`]
    : []
}

function doubtWidgets(codes: string[], { widgetCodes }: Conventions): string[] {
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

export function doubtsAbout(endpoint: Endpoint, value: unknown, departures: Departure[], units: Conventions): string[] {
  return [
    ...doubtAmounts(endpoint, valuesOf(endpoint.reply, value, 'amount') as number[], departures, units),
    ...doubtRatios(endpoint, valuesOf(endpoint.reply, value, 'ratio') as number[], units),
    ...doubtWidgets(valuesOf(endpoint.reply, value, 'widgetCode') as string[], units),
  ]
}
