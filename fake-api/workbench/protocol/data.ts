import * as z from 'zod'
import { BUILDER_VALUES, type Kind, KINDS, type Made, MOST_MADE, type Values } from '~seeds/builders/values'
import { inAnySpelling } from './any-spelling'
import { shallowJson } from './faults'
import { oneOf, text } from './scenario/fields'

export { BUILDER_VALUES, type Kind, KINDS, type Made, MOST_MADE, type Values }

const MOST_CHANGES = 1000
/** Each of them closes an account's books again. */
const MOST_BOOKINGS = 100

/** Each is a row or more: 100 documents for 1,000 accounts take about two seconds. */
const MOST_LINKS = 100_000

export type Creation = { [Name in Kind]: { create: Name; count?: number; values?: Values[Name] } }[Kind]
export type Row = Record<string, z.output<z.ZodJSONSchema>>
export type RawChange =
  { update: string; where?: Row; set: Row } | { insert: string; values: Row } | { delete: string; where?: Row }
export type DataChange = Creation | RawChange

export interface DataReply {
  /** Of all that the builders made, in the order of the changes. */
  ids: string[]
  made: Made[Kind][]
}

export interface AccountChoice {
  id: string
  name: string
  /** A user who sees all of its pages. */
  visitor: string
}

const tooMany = (kind: Kind): string =>
  `One list of changes makes at most ${MOST_MADE[kind].toLocaleString('en-GB')} ${kind}s`

const creationOf = (kind: Kind): z.ZodObject =>
  z.strictObject({
    create: z.literal(kind),
    count: inAnySpelling(z.int().min(1).max(MOST_MADE[kind], tooMany(kind))).optional(),
    values: inAnySpelling(BUILDER_VALUES[kind]).optional(),
  })
const creation = z.discriminatedUnion(
  'create',
  KINDS.map(creationOf) as [z.ZodObject],
  `Expected one of ${KINDS.join(', ')}`,
)

const row = z.record(z.string(), shallowJson)
const filled = row.refine((columns) => Object.keys(columns).length > 0, 'Expected at least one column')

const dataChange = oneOf({
  create: creation as z.ZodType as z.ZodType<Creation, Creation>,
  update: z.strictObject({ update: text, where: row.default({}), set: filled }),
  insert: z.strictObject({ insert: text, values: filled }),
  delete: z.strictObject({ delete: text, where: row.default({}) }),
}) as z.ZodType<DataChange, DataChange>

function linksOf(change: DataChange): number {
  if (!('create' in change) || !change.values || !('accountId' in change.values)) return 0
  return (change.count ?? 1) * [change.values.accountId].flat().length
}

export const dataChanges = z
  .array(dataChange, 'Expected a list of changes')
  .max(MOST_CHANGES, "A list has at most 1,000 changes. With 'create' and 'count', one change makes many things.")
  .superRefine((changes, context) => {
    if (changes.reduce((sum, change) => sum + linksOf(change), 0) > MOST_LINKS)
      context.addIssue(
        `One list of changes links things to accounts at most ${MOST_LINKS.toLocaleString('en-GB')} times: 'count' times the accounts of each change. Use several lists.`,
      )
    for (const kind of KINDS) {
      const counts = changes.flatMap((change) =>
        'create' in change && change.create === kind ? (change.count ?? 1) : [],
      )
      if (counts.reduce((sum, count) => sum + count, 0) > MOST_MADE[kind]) context.addIssue(tooMany(kind))
      if (kind === 'transaction' && counts.length > MOST_BOOKINGS)
        context.addIssue(`At most ${MOST_BOOKINGS} changes of a list make transactions. Use 'count', or several lists.`)
    }
  })
