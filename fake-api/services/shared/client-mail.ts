import { and, eq } from 'drizzle-orm'
import { memberships, notificationSettings, type User, users } from '../../../db/schema/people'
import { standingWith } from '../../access/standing'
import type { Context } from '../../context'

export interface ClientMail {
  subject: string
  /** What stands between the greeting and the signature. */
  body: string
  /** Whether it is about a document that the financial role may see. */
  isFinancial: boolean
  /** A notification can be switched off in the user's settings; a message that staff send on purpose cannot. */
  kind: 'notification' | 'message'
}

export function mailUser({ mail }: Pick<Context, 'mail'>, user: User, subject: string, body: string): void {
  mail.send({ to: user.email, subject, text: `Dear ${user.givenName},\n\n${body}\n\nKind regards,\nClient Services` })
}

/** Mails an account's enabled client users who can open documents. Returns how many got it. */
export function mailClientUsers(context: Pick<Context, 'db' | 'mail'>, accountId: string, message: ClientMail): number {
  const { db } = context
  const recipients = db
    .select({ user: users, role: memberships.role, settings: notificationSettings })
    .from(memberships)
    .innerJoin(users, eq(users.id, memberships.userId))
    .leftJoin(notificationSettings, eq(notificationSettings.userId, users.id))
    .where(and(eq(memberships.accountId, accountId), eq(users.enabled, true), eq(users.isInternal, false)))
    .orderBy(users.email)
    .all()
    .filter(({ role }) => role === 'General' || message.isFinancial)
    .filter(({ user }) =>
      standingWith(db, user, accountId)?.widgets.some((code) => ['DOCUMENT_STORE', 'PROCESS'].includes(code)),
    )
    .filter(
      ({ settings }) =>
        message.kind === 'message' || !settings || (settings.instantUpdates && settings.documentNotifications),
    )
  for (const { user } of recipients) mailUser(context, user, message.subject, message.body)
  return recipients.length
}
