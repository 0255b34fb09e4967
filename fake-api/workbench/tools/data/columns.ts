// What each column may hold, as its declaration and its name say.
import { type Column, getTableColumns, getTableName, is } from 'drizzle-orm'
import { SQLiteTable } from 'drizzle-orm/sqlite-core'
import * as z from 'zod'
import { calendarDate, instant } from '~contract/common'
import { currency, month } from '~contract/units'
import * as content from '~db/schema/content'
import * as documents from '~db/schema/documents'
import * as files from '~db/schema/files'
import * as funds from '~db/schema/funds'
import * as identity from '~db/schema/identity'
import * as people from '~db/schema/people'
import * as portfolio from '~db/schema/portfolio'
import * as processes from '~db/schema/process'
import * as salesforce from '~db/schema/salesforce'
import { mail } from '~db/schema/world'
import { emailAddress } from '~seeds/builders/values'
import { JSON_COLUMNS } from './json-columns'

/** By name. `world` is left out: it is the workbench's own. */
export const TABLES = new Map<string, SQLiteTable>(
  [content, documents, files, funds, identity, people, portfolio, processes, salesforce, { mail }]
    .flatMap((module): unknown[] => Object.values(module))
    .filter((value) => is(value, SQLiteTable))
    .map((table) => [getTableName(table), table]),
)

const { documentType, publishedOn, expiresOn } = documents.documentRecipients
const KEPT_BY_TRIGGERS = new Set<Column>([documentType, publishedOn, expiresOn])

export const columnsOf = (table: SQLiteTable): Map<string, Column> =>
  new Map(Object.entries(getTableColumns(table)).filter(([, column]) => !KEPT_BY_TRIGGERS.has(column)))

const fits =
  (schema: z.ZodType) =>
  (text: string): boolean =>
    schema.safeParse(text).success

const day = z.string().trim().refine(fits(calendarDate), "Expected a date as YYYY-MM-DD or '{today+3}'")
/** Stored in UTC, since instants are compared as text. A date stands for its start. */
const moment = z
  .string()
  .trim()
  .refine(fits(z.union([instant, calendarDate])), "Expected an instant such as 2027-03-01T09:30:00Z or '{now-3}'")
  .transform((text) => new Date(text).toISOString())

const FORMATS: [name: RegExp, z.ZodType<string, string>][] = [
  [/At$|^countedFrom$/, moment],
  [/Date$/, day],
  [/^month$|Month$/, month],
  [/^email$/, emailAddress],
  [/^currency$/, currency],
  [/^country$/, z.string().regex(/^[A-Z]{2}$/, 'Expected a code such as NL')],
  [/^id$|Id$/, z.string().min(1, 'Expected an id').max(200)],
]

const asNumber = (value: unknown): unknown => (typeof value === 'string' && value.trim() ? Number(value) : value)

function asJson(value: unknown): unknown {
  try {
    return typeof value === 'string' ? JSON.parse(value) : value
  } catch {
    return value
  }
}

/** As SQL would, it also takes 0 or 1 for a flag, a number for text and the reverse, and JSON as text. */
function filledSchema(column: Column): z.ZodType {
  const { dataType, columnType, enumValues, name } = column
  if (dataType === 'json') return z.preprocess(asJson, JSON_COLUMNS.get(column) ?? z.json())
  if (dataType === 'boolean') return z.literal([true, false, 0, 1], 'Expected true or false').transform(Boolean)
  if (columnType === 'SQLiteInteger') return z.preprocess(asNumber, z.int('Expected a whole number'))
  if (dataType === 'number') return z.preprocess(asNumber, z.number('Expected a number'))
  if (enumValues?.length) return z.enum(enumValues)
  const format = FORMATS.find(([pattern]) => pattern.test(name))?.[1]
  const text = z.union([z.string(), z.number()], 'Expected text').transform(String)
  return format ? text.pipe(format) : text
}

const schemas = new Map<Column, z.ZodType>()

export function columnSchema(column: Column): z.ZodType {
  const schema = schemas.get(column) ?? (column.notNull ? filledSchema(column) : filledSchema(column).nullable())
  schemas.set(column, schema)
  return schema
}
