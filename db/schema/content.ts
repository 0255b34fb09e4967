import { primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import { CASCADE, flag } from '../columns'
import { users } from './people'

type Fields = Record<string, unknown>

export const contentEntries = sqliteTable('content_entries', {
  id: text().primaryKey(),
  contentType: text().notNull(),
  published: flag(true),
  fields: text({ mode: 'json' }).$type<Fields>().notNull(),
  /** By locale, the fields that differ from the default locale's. */
  localised: text({ mode: 'json' }).$type<Record<string, Fields>>().notNull().default({}),
})

export const contentAssets = sqliteTable('content_assets', {
  id: text().primaryKey(),
  published: flag(true),
  title: text().notNull(),
  fileName: text().notNull(),
})

export const preferenceTags = sqliteTable('preference_tags', {
  id: text().primaryKey(),
  categoryName: text().notNull(),
  name: text().notNull(),
})

export const userPreferences = sqliteTable(
  'user_preferences',
  {
    userId: text()
      .notNull()
      .references(() => users.id, CASCADE),
    tagId: text()
      .notNull()
      .references(() => preferenceTags.id, CASCADE),
  },
  (table) => [primaryKey({ columns: [table.userId, table.tagId] })],
)
