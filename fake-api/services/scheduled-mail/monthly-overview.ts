import { and, between, eq } from 'drizzle-orm'
import type { ExternalRole } from '~contract/common'
import { lastDayOfMonth } from '~db/domain/dates'
import { documentRecipients, documents } from '~db/schema/documents'
import { accounts } from '~db/schema/people'
import type { PublicContext } from '~fake/world/context'
import { downloadLink } from '../documents/core/notifications'
import { isPublishedOn, openToRole } from '../documents/core/visibility'
import { clientUsersOf, mailUser, paragraphs } from '../shared/client-mail'
import { notificationSettingsOf } from '../shared/notification-settings'

const monthName = new Intl.DateTimeFormat('en-GB', { month: 'long', year: 'numeric', timeZone: 'UTC' })

/** By account, a line for each of the month's documents that the role can still open. */
function publishedIn(context: PublicContext, month: string, role: ExternalRole): Map<string, string[]> {
  const { db, clock } = context
  const rows = db
    .select({ accountId: documentRecipients.accountId, id: documents.id, title: documents.title })
    .from(documents)
    .innerJoin(documentRecipients, eq(documentRecipients.documentId, documents.id))
    .where(
      and(
        eq(documents.type, 'DOCUMENT'),
        between(documents.publicationDate, `${month}-01`, lastDayOfMonth(month)),
        isPublishedOn(clock.today()),
        openToRole(db, { financialOnly: role === 'Financial' }),
      ),
    )
    .orderBy(documents.publicationDate, documents.id)
    .all()
  const lines = new Map<string, string[]>()
  for (const { accountId, id, title } of rows) {
    if (!lines.has(accountId)) lines.set(accountId, [])
    lines.get(accountId)?.push(`${title}\n${downloadLink(context, id, accountId)}`)
  }
  return lines
}

/** One mail for each user and account. */
export function mailMonthlyOverview(context: PublicContext, month: string): void {
  const { db } = context
  const period = monthName.format(new Date(month))
  const general = publishedIn(context, month, 'General')
  if (general.size === 0) return
  const published = { General: general, Financial: publishedIn(context, month, 'Financial') }
  const recipients = db
    .select()
    .from(accounts)
    .orderBy(accounts.id)
    .all()
    .filter(({ id }) => general.has(id))
  for (const account of recipients) {
    for (const { user, role } of clientUsersOf(db, account.id, ['DOCUMENT_STORE'])) {
      const { documentNotifications, monthlyUpdates } = notificationSettingsOf(db, user.id)
      const lines = published[role].get(account.id)
      if (!documentNotifications || !monthlyUpdates || !lines) continue
      const body = paragraphs(`These documents were published for ${account.name} in ${period}:`, ...lines)
      mailUser(context, user, `Your documents of ${period}`, body)
    }
  }
}
