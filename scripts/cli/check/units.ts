import { api } from '~contract'
import { type Conventions, conventionsOf, type PortalConfig } from '~contract/config'
import type { Endpoint, ReplyOf, Service } from '~contract/endpoint'
import { minorDigits, shifted } from '~contract/units'
import type { Reading } from '~shared/reading/read'
import { doubtAmounts, doubtRatios, ENOUGH_FIGURES, lookLikePercentages, valuesOf } from './doubts'

interface Figures {
  amounts: number
  hasDecimals: boolean
  ratios: number[]
}

function amountsAdvice({ amounts, hasDecimals }: Figures): string {
  if (hasDecimals) return "'major', since amounts have decimals"
  return amounts < ENOUGH_FIGURES
    ? 'too few were seen to tell'
    : `likely 'minor', since none of ${amounts} has decimals`
}

function ratiosAdvice({ ratios }: Figures): string {
  if (lookLikePercentages(ratios)) return "likely 'percent', since as fractions they would be hundreds of per cent"
  if (ratios.length < ENOUGH_FIGURES) return 'too few were seen to tell'
  return `likely 'fraction', since most of ${ratios.length} are small`
}

/** A fund's figures are public, and its fact sheet settles what no rule can. */
function sampleLines({ isin, nav, currency, ytd }: ReplyOf<typeof api.getFundDetails>): string[] {
  const price =
    nav && currency && `${currency} ${shifted(nav, -minorDigits(currency))} if 'minor', or ${nav} if 'major'`
  const gain = ytd && `${shifted(ytd, 2).toFixed(2)}% if 'fraction', or ${ytd.toFixed(2)}% if 'percent'`
  if (!price && !gain) return []
  return [
    `To be sure, compare the fund ${isin.replace(/\W/g, '')} with its fact sheet.`,
    ...(price ? [`  Its price is ${price}.`] : []),
    ...(gain ? [`  Its return this year is ${gain}.`] : []),
  ]
}

/** Doubts the configuration's units or, where it has none, gathers what helps to choose them. */
export class Units {
  private readonly figures = new Map<Service, Figures>()
  private sample: string[] = []

  constructor(
    private readonly config: PortalConfig,
    readonly areGiven: boolean,
  ) {}

  conventions(service: Service): Conventions {
    return conventionsOf(this.config, service)
  }

  /** The doubts that a reply raises. */
  weigh(endpoint: Endpoint, { value, departures }: Reading<unknown>): string[] {
    const { reply, service } = endpoint
    const [amounts, ratios] = [valuesOf(reply, value, 'amount'), valuesOf(reply, value, 'ratio')] as [
      number[],
      number[],
    ]
    const given = this.conventions(service)
    if (this.areGiven)
      return [...doubtAmounts(endpoint, amounts, departures, given), ...doubtRatios(endpoint, ratios, given)]
    const hasDecimals = departures.some(({ kind }) => kind === 'notWhole')
    const seen = this.figures.get(service) ?? { amounts: 0, hasDecimals, ratios: [] }
    if (amounts.length + ratios.length > 0 || hasDecimals)
      this.figures.set(service, {
        amounts: seen.amounts + amounts.length,
        hasDecimals: seen.hasDecimals || hasDecimals,
        ratios: seen.ratios.concat(ratios),
      })
    if (endpoint === api.getFundDetails && value) this.sample = sampleLines(value as ReplyOf<typeof api.getFundDetails>)
    return []
  }

  advice(): string[] {
    if (this.areGiven) return []
    const lines = [...this.figures].flatMap(([service, figures]) => [
      `units.${service}.amounts: ${amountsAdvice(figures)}`,
      `units.${service}.ratios: ${ratiosAdvice(figures)}`,
    ])
    return [
      'The configuration has no units, and the portal does not start without them.',
      ...(lines.length > 0 ? lines : ['No reply held a figure. The funds and the portfolio service send them.']),
      ...(lines.length > 0 ? ['Where the services agree, units.amounts and units.ratios are enough.'] : []),
      ...this.sample,
    ]
  }
}
