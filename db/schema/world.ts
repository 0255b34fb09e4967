import { integer, sqliteTable, text } from 'drizzle-orm/sqlite-core'

/** The one row that describes this sandbox. */
export const world = sqliteTable('world', {
  profile: text({ enum: ['demo', 'large'] }).notNull(),
  seed: integer().notNull(),
  seededOn: text().notNull(),
  /** The month whose overview is the next to be mailed. Until the first, it is that of `seededOn`. */
  openMonth: text(),
  clockOffsetMs: integer().notNull().default(0),
  /** Signs links. Each copy of a template gets its own, so links end with a reset. */
  secret: text().notNull().default(''),
  lastId: integer().notNull().default(100_000),
})

export const mail = sqliteTable('mail', {
  id: integer().primaryKey({ autoIncrement: true }),
  to: text().notNull(),
  subject: text().notNull(),
  text: text().notNull(),
  sentAt: text().notNull(),
})
