import * as z from 'zod'
import { wholeNumber } from './operation'

export const MAX_CHECKPOINTS = 20
export const MAX_LISTED_CHANGES = 10_000

export type ShownRow = Record<string, unknown>

export interface TableInfo {
  name: string
  total: number
  /** Without those that are secret. */
  columns: { name: string; isKey: boolean; references?: { table: string; column: string } }[]
}

export interface Rows<Item = ShownRow> {
  rows: Item[]
  total: number
}

const wanted = z.union([z.string(), z.number(), z.boolean(), z.null()])

/** Columns with the values that they must have. A list stands for any of its values. */
export const rowFilter = z.record(z.string(), z.union([wanted, z.array(wanted).min(1).max(1000)]))

/** Any other key is a column to match. */
export const tableQuery = z.looseObject({
  table: z.string(),
  limit: wholeNumber.max(1000).default(50),
  offset: wholeNumber.default(0),
  /** A part of any text column. */
  search: z.string().trim().max(200).optional(),
})

export const checkpointName = z
  .string()
  .trim()
  .normalize()
  // The router takes 100 UTF-16 units of a path's part, and an emoji is two.
  .refine((name) => name.length <= 100, 'Expected a shorter name')
  .regex(
    /^[\p{L}\d][^/\\\p{Cc}]{0,59}$/u,
    'Expected up to 60 characters that start with a letter or digit, and no slash',
  )

export interface CheckpointInfo {
  name: string
  /** By the sandbox's clock. */
  madeAt: string
  bytes: number
}

export interface RowChange {
  table: string
  kind: 'insert' | 'update' | 'delete'
  before: ShownRow | null
  after: ShownRow | null
}
