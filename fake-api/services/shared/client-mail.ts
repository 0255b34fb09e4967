import { and, eq, sql } from 'drizzle-orm'
import { type ExternalRole, externalRole } from '~contract/common'
import type { WidgetCode } from '~contract/widgets'
import type { Db } from '~db/database'
import { preparedOnce } from '~db/queries'
import { memberships, type User, users } from '~db/schema/people'
import { availableWidgets } from '~fake/access/standing'
import type { Context } from '~fake/world/context'
import { notificationSettingsOf } from './notification-settings'

export interface ClientMail {
  subject: string
  /** What stands between the greeting and the signature. */
  body: string
  /** Whether it is about a document that the financial role may see. */
  isFinancial: boolean
  /** A notification can be switched off in the user's settings; a message that staff send on purpose cannot. */
  kind: 'notification' | 'message'
  /** For a mail that is written separately for each role. */
  onlyRole?: ExternalRole
  /** For a mail whose link needs this widget. Otherwise either the document store or the process will do. */
  widget?: WidgetCode
}

/** Joins the parts of a mail, leaving out those that do not apply. */
export function paragraphs(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n')
}

export function wantsDocumentUpdates(db: Db, user: User): boolean {
  const { documentNotifications, instantUpdates } = notificationSettingsOf(db, user.id)
  return documentNotifications && instantUpdates
}

export function mailUser({ mail }: Pick<Context, 'mail'>, user: User, subject: string, body: string): void {
  mail.send({ to: user.email, subject, text: `Dear ${user.givenName},\n\n${body}\n\nKind regards,\nClient Services` })
}

const enabledClientUsers = preparedOnce((db) =>
  db
    .select({ user: users, role: memberships.role })
    .from(memberships)
    .innerJoin(users, eq(users.id, memberships.userId))
    .where(
      and(
        eq(memberships.accountId, sql.placeholder('accountId')),
        eq(users.enabled, true),
        eq(users.isInternal, false),
      ),
    )
    .orderBy(users.email)
    .prepare(),
)

/** An account's enabled client users who have one of the widgets. */
export function clientUsersOf(db: Db, accountId: string, widgets: WidgetCode[]): { user: User; role: ExternalRole }[] {
  const roles = externalRole.options.filter((role) =>
    availableWidgets(db, { isInternal: false }, { id: accountId, role }).some(({ widgetCode }) =>
      widgets.includes(widgetCode),
    ),
  )
  return enabledClientUsers(db)
    .all({ accountId })
    .filter(({ role }) => roles.includes(role))
}

/** Mails an account's enabled client users who can open documents. Returns how many got it. */
export function mailClientUsers(context: Pick<Context, 'db' | 'mail'>, accountId: string, message: ClientMail): number {
  const { db } = context
  const recipients = clientUsersOf(db, accountId, message.widget ? [message.widget] : ['DOCUMENT_STORE', 'PROCESS'])
    .filter(({ role }) => role === 'General' || message.isFinancial)
    .filter(({ role }) => role === (message.onlyRole ?? role))
    .filter(({ user }) => message.kind === 'message' || wantsDocumentUpdates(db, user))
  for (const { user } of recipients) mailUser(context, user, message.subject, message.body)
  return recipients.length
}
