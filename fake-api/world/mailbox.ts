import { desc, lte } from 'drizzle-orm'
import type { Db } from '../../db/database'
import { mail } from '../../db/schema/world'
import type { Clock } from './clock'

export interface Mail {
  id: number
  to: string
  subject: string
  text: string
  sentAt: string
}

const MAILS_KEPT = 2000

/** Mail is a table, so a write that is rolled back sends nothing. */
export class Mailbox {
  constructor(
    private readonly db: Db,
    private readonly clock: Clock,
  ) {}

  send({ to, subject, text }: Pick<Mail, 'to' | 'subject' | 'text'>): void {
    const row = { to, subject: subject.replace(/\s+/g, ' '), text, sentAt: this.clock.instant() }
    const { id } = this.db.insert(mail).values(row).returning({ id: mail.id }).get()
    this.db
      .delete(mail)
      .where(lte(mail.id, id - MAILS_KEPT))
      .run()
  }

  newestFirst(): Mail[] {
    return this.db.select().from(mail).orderBy(desc(mail.id)).all()
  }
}
