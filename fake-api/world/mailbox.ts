import { desc, lte, sql } from 'drizzle-orm'
import type { Db } from '~db/database'
import { preparedOnce } from '~db/queries'
import { mail } from '~db/schema/world'
import type { Clock } from './clock'

export interface Mail {
  id: number
  to: string
  subject: string
  text: string
  sentAt: string
}

const MAILS_KEPT = 2000

const statements = preparedOnce((db) => {
  const [to, subject, text, sentAt] = [
    sql.placeholder('to'),
    sql.placeholder('subject'),
    sql.placeholder('text'),
    sql.placeholder('sentAt'),
  ]
  return {
    insert: db.insert(mail).values({ to, subject, text, sentAt }).prepare(),
    deleteUpTo: db
      .delete(mail)
      .where(lte(mail.id, sql.placeholder('id')))
      .prepare(),
  }
})

/** Mail is a table, so a write that is rolled back sends nothing. */
export class Mailbox {
  constructor(
    private readonly db: Db,
    private readonly clock: Clock,
  ) {}

  send({ to, subject, text }: Pick<Mail, 'to' | 'subject' | 'text'>): void {
    const row = { to, subject: subject.replace(/\s+/g, ' '), text, sentAt: this.clock.instant() }
    const { insert, deleteUpTo } = statements(this.db)
    deleteUpTo.run({ id: Number(insert.run(row).lastInsertRowid) - MAILS_KEPT })
  }

  newestFirst(): Mail[] {
    return this.db.select().from(mail).orderBy(desc(mail.id)).all()
  }
}
