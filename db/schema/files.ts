import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import { CASCADE, flag } from '../columns'
import { users } from './people'

/** What a seeded file says. Its bytes are made when first asked for, in the format that its name ends in. */
export interface SampleContent {
  title: string
  subtitle?: string
  paragraphs?: string[]
  /** The first row is the heading. */
  table?: (string | number)[][]
}

/** One row for each upload link. */
export const uploads = sqliteTable('uploads', {
  key: text().primaryKey(),
  userId: text()
    .notNull()
    .references(() => users.id, CASCADE),
  /** Each PUT writes a new blob, so a later one cannot change a file that is already attached. */
  blobId: text(),
  size: integer(),
  infected: flag(),
  /** Its place among the uploads received since the scanner was last set. */
  scanOrdinal: integer(),
  scanPolls: integer().notNull().default(0),
  scanStatus: text({ enum: ['INPROGRESS', 'SUCCESS', 'FAILED'] })
    .notNull()
    .default('INPROGRESS'),
})
export type Upload = typeof uploads.$inferSelect

/** A file that something refers to: either an uploaded blob or a seeded sample. */
export const files = sqliteTable(
  'files',
  {
    id: text().primaryKey(),
    name: text().notNull(),
    size: integer(),
    blobId: text(),
    sample: text({ mode: 'json' }).$type<SampleContent>(),
  },
  (table) => [index('files_blob').on(table.blobId)],
)
export type FileRecord = typeof files.$inferSelect
