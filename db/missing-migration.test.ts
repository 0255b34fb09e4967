import { sqliteTable, text } from 'drizzle-orm/sqlite-core'
import { expect, it } from 'vitest'
import { missingMigration } from './missing-migration'

const schema = Object.values(import.meta.glob('./schema/*.ts', { eager: true }))

it('the migrations build what the schema declares', () => {
  expect(missingMigration(schema)).toBeUndefined()
})

it('names a change that has no migration, and the command that writes one', () => {
  expect(missingMigration([...schema, { notes: sqliteTable('notes', { body: text().notNull() }) }])).toBe(
    "db/schema has no migration for this change: it adds column notes.body (text, not null). Run 'npm run db:generate'.",
  )
  expect(missingMigration(schema.filter((module) => !('mail' in module)))).toContain('drops column mail.subject')
})
