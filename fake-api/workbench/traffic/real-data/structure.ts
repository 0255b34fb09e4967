// The allow-list: all that is not text, because the contract or the portal gives it its meaning.
import { STATUS_CODES } from 'node:http'
import * as z from 'zod'
import { endpoints } from '~contract'
import { isCountry } from '~contract/account-fields'
import { calendarDate } from '~contract/common'
import { CONTENT_TYPES } from '~contract/content'
import { REQUEST_PARTS } from '~contract/endpoint'
import { FUND_DOCUMENT_TYPES } from '~contract/funds'
import { USER_STATUSES } from '~contract/managed-users'
import { fieldsOf, inspect, type Inspected, rowOf } from '~contract/marks'
import { ASSET_CLASSES } from '~contract/portfolio/common'
import { month } from '~contract/units'
import { WIDGET_CODES, WIDGETS } from '~contract/widgets'
import { wireNameOf } from '~contract/wire'
import { PATHS } from '~shared/paths'
import { readMoment } from '~shared/reading/dates'
import { folded } from '~shared/reading/scalars'

type Test = (text: string) => boolean

/** What a schema allows in its place, in every form that the portal reads. */
export interface Shape {
  /** By their folded names. */
  fields: Map<string, Shape>
  row?: Shape
  keeps?: Test
}

function oneOf(words: readonly unknown[]): Test {
  const known = new Set(words.map((word) => folded(String(word))))
  return (text) => known.has(folded(text))
}

const like =
  (pattern: RegExp): Test =>
  (text) =>
    pattern.test(text.trim())

const DATE_WORDS =
  /(mon|tues?|wed(nes)?|thu(rs)?|fri|sat(ur)?|sun)(day)?|jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t(ember)?)?|oct(ober)?|(nov|dec)(ember)?|utc|gmt|[tz]/gi
/** Also one that the portal cannot read, since that may be the bug. */
const isDate: Test = (text) =>
  !/\p{L}/u.test(text.replace(DATE_WORDS, '')) &&
  Boolean(readMoment(text) ?? readMoment(`${text}-01`) ?? /^\d\d?[-/.]\d\d?[-/.]\d{2,4}$/.test(text))
const isFigure = like(/^[+-]?[\d.,' ]+(e[+-]?\d+|%)?$/i)

const names = new Set<string>()
const enumValues = new Set<unknown>()
const shapes = new WeakMap<z.ZodType, Shape>()

function testFor({ core, meaning }: Inspected): Test | undefined {
  if (meaning === 'widgetCode') return oneOf(WIDGET_CODES)
  if (core instanceof z.ZodBoolean) return like(/^(true|false|yes|no|[yn01])$/i)
  if (core instanceof z.ZodNumber) return isFigure
  if (meaning === 'month' || core instanceof z.ZodISODate || core instanceof z.ZodISODateTime) return isDate
  if (!(core instanceof z.ZodEnum)) return undefined
  for (const option of core.options) enumValues.add(option)
  return oneOf(core.options)
}

function newShape(marks: Inspected): Shape {
  const { core, envelope, codec } = marks
  if (envelope) {
    names.add(folded(envelope))
    return { fields: new Map([[folded(envelope), newShape({ ...marks, envelope: undefined })]]) }
  }
  if (codec) return shapeOf(codec.in as z.ZodType)
  const row = rowOf(core)
  // A lone value is read as a list of one.
  if (row) return { fields: new Map(), row: shapeOf(row), keeps: shapeOf(row).keeps }
  const shape: Shape = { fields: new Map(), keeps: testFor(marks) }
  for (const [name, field] of Object.entries(fieldsOf(core) ?? {})) {
    const [inner, { otherNames = [], flatForms = [], standsAlone }] = [shapeOf(field), inspect(field)]
    if (standsAlone) Object.assign(shape, { row: inner.row, keeps: inner.keeps })
    for (const other of otherNames.map(folded)) if (!shape.fields.has(other)) shape.fields.set(other, inner)
    for (const [part, flatName] of flatForms.flatMap((form) => Object.entries(form)))
      shape.fields.set(folded(flatName), inner.fields.get(folded(part)) ?? inner)
    shape.fields.set(folded(wireNameOf(name, field)), inner)
  }
  for (const name of shape.fields.keys()) names.add(name)
  return shape
}

export function shapeOf(schema: z.ZodType): Shape {
  const shape = shapes.get(schema) ?? newShape(inspect(schema))
  shapes.set(schema, shape)
  return shape
}

/** The portal itself writes these, from short lists. */
const VIEW_CHOICES = ['tab', 'show', 'period', 'sortBy', 'sortType', 'state', 'kind', 'filterBy', 'type', 'region']
/** The query of a page's address. */
export const VIEW_QUERY = shapeOf(
  z.object({
    ...{ page: z.int(), monthsPage: z.int(), shock: z.int() },
    ...{ dateFrom: calendarDate, dateTo: calendarDate, month, from: month, to: month, asOf: month },
    ...{ entry: z.string(), templateId: z.string(), funds: z.string() },
  }),
)
for (const name of VIEW_CHOICES.map(folded)) {
  names.add(name)
  VIEW_QUERY.fields.set(name, { fields: new Map(), keeps: like(/^[\w-]{1,20}$/) })
}

for (const endpoint of endpoints)
  for (const schema of [endpoint.reply, ...REQUEST_PARTS.map((part) => endpoint[part])]) if (schema) shapeOf(schema)

/** The contract leaves the fields of the content service's entries open, and does not describe errors. */
const OTHER_NAMES = `summary audience image publishedOn body author video embedUrl transcript startsAt file
  nodeType content marks error __type`
for (const name of OTHER_NAMES.split(/\s+/)) names.add(folded(name))

const GATEWAY_MESSAGES = [
  'Endpoint request timed out',
  'Missing Authentication Token',
  'The incoming token has expired',
]
const isCurrency = oneOf(Intl.supportedValuesOf('currency'))

/** Text fields in which the portal goes by certain values. */
const CODES = new Map(
  Object.entries<Test>({
    currency: isCurrency,
    priceCurrency: isCurrency,
    country: (text) => isCountry(text.trim().toUpperCase()),
    assetClass: oneOf(ASSET_CLASSES),
    status: oneOf(USER_STATUSES),
    documentType: oneOf(FUND_DOCUMENT_TYPES),
    categoryName: oneOf(['Other', 'Region', 'Responsible investing', 'Products', 'Topic']),
    message: oneOf([...Object.values(STATUS_CODES), ...GATEWAY_MESSAGES]),
    content_type: oneOf(CONTENT_TYPES),
    locale: like(/^[a-z]{2}(-[A-Z]{2,3})?$/),
    type: oneOf(['Link', 'Entry', 'Asset']),
    linkType: oneOf(['Entry', 'Asset', 'ContentType']),
    nodeType: like(/^(text|((entry|asset)-)?hyperlink|embedded-entry-inline)$/),
    audience: oneOf(['professional', 'institutional']),
    publishedOn: isDate,
    startsAt: isDate,
  }).map(([name, test]) => [folded(name), test]),
)

export const isFieldName: Test = (name) => names.has(folded(name))

export const isStructure = (text: string, shape: Shape | undefined, name: string): boolean =>
  Boolean(shape?.keeps?.(text) || CODES.get(folded(name))?.(text))

/** Where no schema says what a value is, as in a database or a scenario, which may also say `{today+3}`. */
export const isCode: Test = (text) =>
  enumValues.has(text) || /^(\d{4}-\d\d(-\d\d(T[\d:.]+Z)?)?|\{(today|now|mail[A-Z]\w+)([+-]\d+)?\})$/.test(text)

const FUND_LISTS = ['my-funds', 'all-funds', 'watchlist']
const SEGMENTS = new Set([
  ...[...Object.values(PATHS), ...endpoints.map(({ path }) => path)].flatMap((path) => path.split('/')),
  ...Object.values(WIDGETS).map(({ segment }) => segment),
  ...WIDGET_CODES,
  ...FUND_LISTS,
])
export const isFixedSegment: Test = (segment) => SEGMENTS.has(segment)

/** What a browser, the fake or a transfer adds, whatever the data. */
const PLAIN_HEADER =
  /^(host|origin|connection|vary|date|user-agent|authorization|retry-after|content-length|(accept|sec|access-control)(-[\w-]+)?)$/i
const PLAIN_TYPE = /^(application\/(json|xml|pdf|octet-stream)|text\/(plain|html|xml|csv))(; ?charset=utf-8)?$/i

export const isPlainHeader = (name: string, value: string): boolean =>
  PLAIN_HEADER.test(name) || (name.toLowerCase() === 'content-type' && PLAIN_TYPE.test(value))
