import { and, between, eq } from 'drizzle-orm'
import type { ExternalRole } from '../../../client/contract/common'
import { lastDayOfMonth } from '../../../db/domain/dates'
import { documentRecipients, documents } from '../../../db/schema/documents'
import { accounts } from '../../../db/schema/people'
import type { PublicContext } from '../../world/context'
import { downloadLink } from '../documents/core/notifications'
import { visibleIn } from '../documents/core/visibility'
import { clientUsersOf, mailUser, paragraphs } from '../shared/client-mail'
import { notificationSettingsOf } from '../shared/notification-settings'

const monthName = new Intl.DateTimeFormat('en-GB', { month: 'long', year: 'numeric', timeZone: 'UTC' })

/** One mail for each user and account, of the month's documents that they can still open. */
export function mailMonthlyOverview(context: PublicContext, month: string): void {
  const { db, clock } = context
  const period = monthName.format(new Date(month))
  const ofMonth = and(
    eq(documents.type, 'DOCUMENT'),
    between(documents.publicationDate, `${month}-01`, lastDayOfMonth(month)),
  )
  const recipients = db
    .selectDistinct({ id: accounts.id, name: accounts.name })
    .from(documents)
    .innerJoin(documentRecipients, eq(documentRecipients.documentId, documents.id))
    .innerJoin(accounts, eq(accounts.id, documentRecipients.accountId))
    .where(ofMonth)
    .orderBy(accounts.id)
    .all()
  for (const account of recipients) {
    const linesFor = (role: ExternalRole): string[] => {
      const view = {
        accountId: account.id,
        publishedOn: clock.today(),
        requestsOnly: false,
        financialOnly: role === 'Financial',
      }
      return db
        .select({ id: documents.id, title: documents.title })
        .from(documents)
        .where(and(ofMonth, visibleIn(db, view)))
        .orderBy(documents.publicationDate, documents.id)
        .all()
        .map(({ id, title }) => `${title}\n${downloadLink(context, id, account.id)}`)
    }
    const linesByRole: Partial<Record<ExternalRole, string[]>> = {}
    for (const { user, role } of clientUsersOf(db, account.id, ['DOCUMENT_STORE'])) {
      const { documentNotifications, monthlyUpdates } = notificationSettingsOf(db, user.id)
      if (!documentNotifications || !monthlyUpdates) continue
      const lines = (linesByRole[role] ??= linesFor(role))
      if (lines.length === 0) continue
      const body = paragraphs(`These documents were published for ${account.name} in ${period}:`, ...lines)
      mailUser(context, user, `Your documents of ${period}`, body)
    }
  }
}
