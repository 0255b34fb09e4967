// The database knows these columns only as text. Each shape is held to its column's type by the compiler.
import type { Column, GetColumnData } from 'drizzle-orm'
import * as z from 'zod'
import { calendarDate, region } from '~contract/common'
import { ASSET_CLASSES } from '~contract/portfolio/common'
import { IMPACT_LABELS } from '~contract/portfolio/impact'
import { month } from '~contract/units'
import { contentEntries } from '~db/schema/content'
import { files } from '~db/schema/files'
import { benchmarks, funds, shareClasses, shareClassReturns } from '~db/schema/funds'
import { users } from '~db/schema/people'
import { exchangeRates, instruments, ledgers } from '~db/schema/portfolio'
import { SERIES_TEXT } from '~seeds/documents/series-text'

const shaped = <Of extends Column>(column: Of, schema: z.ZodType<GetColumnData<Of, 'raw'>>): [Column, z.ZodType] => [
  column,
  schema,
]

const [number, int, string] = [z.number(), z.int(), z.string()]
const series = z.array(number, 'Expected a list of numbers').min(1)
const fields = z.record(string, z.unknown())

export const JSON_COLUMNS = new Map([
  shaped(users.regions, z.array(region, 'Expected a list such as [NL]')),
  shaped(
    files.sample,
    z.object({
      title: string,
      subtitle: string.optional(),
      paragraphs: z.array(string).optional(),
      table: z.array(z.array(z.union([string, number]))).optional(),
      text: z.enum(Object.keys(SERIES_TEXT)).optional(),
    }),
  ),
  shaped(contentEntries.fields, fields),
  shaped(contentEntries.localised, z.record(string, fields)),
  shaped(benchmarks.returns, series),
  shaped(benchmarks.riskFree, series),
  shaped(shareClassReturns.returns, series),
  shaped(shareClasses.lastDividend, z.object({ amount: int, date: calendarDate })),
  shaped(
    funds.sfdrInfo,
    z.object({ article: int, minimumSustainableInvestment: number.nullable(), considersAdverseImpacts: z.boolean() }),
  ),
  shaped(funds.exposures, z.record(string, z.record(string, number))),
  shaped(
    funds.review,
    z.object({
      opinion: string,
      opinionDate: calendarDate,
      subscores: z.array(z.object({ name: string, score: number })),
      strengths: z.array(string),
      weaknesses: z.array(string),
    }),
  ),
  shaped(instruments.prices, z.array(int).min(1)),
  shaped(instruments.bond, z.object({ coupon: number, maturity: month })),
  shaped(
    instruments.impact,
    z.object({
      label: z.enum(IMPACT_LABELS),
      issueSize: int.positive(),
      reportedCo2: number.nullable(),
      useOfProceeds: z.record(string, number),
    }),
  ),
  shaped(exchangeRates.rates, series),
  shaped(
    ledgers.policy,
    z.array(z.object({ assetClass: z.enum(ASSET_CLASSES), target: number, lower: number, upper: number })),
  ),
  shaped(
    ledgers.funding,
    z.object({ minimumRatio: number, requiredRatio: number, discountRate: number, benefits: series }),
  ),
  shaped(
    ledgers.agreements,
    z.array(
      z.object({
        counterparty: string,
        threshold: int,
        minimumTransfer: int,
        cash: int,
        bonds: z.array(z.object({ instrumentId: int, quantity: int, haircut: number })),
      }),
    ),
  ),
  shaped(ledgers.commitments, z.array(z.object({ instrumentId: int, amount: int }))),
])
