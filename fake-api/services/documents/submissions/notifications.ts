import { eq } from 'drizzle-orm'
import { addresses } from '~shared/paths'
import type { DocumentRecord } from '~db/schema/documents'
import { type User, users } from '~db/schema/people'
import type { AccountContext, Context } from '~fake/world/context'
import { downloadLink } from '../core/notifications'
import { isFinancial } from '../core/records'
import { captainsOf } from '../../process/queries'
import { mailClientUsers, mailUser, paragraphs, wantsDocumentUpdates } from '../../shared/client-mail'
import { fullName } from '~db/domain/names'
import type { Request } from './state-machine'

export function documentLink({ portalLink }: Context, documentId: string, accountId: string): string {
  return portalLink(addresses.document(documentId, accountId))
}

/** E-mail is less private than the portal, so what was written about a sensitive document stays out of it. */
const unlessSensitive = (document: DocumentRecord, text: string | null): string | null =>
  document.isSensitive ? null : text

/** The deal captains. So that no answer goes unseen: failing them the relationship manager, else the region's admins. */
function reviewersOf({ db, account }: AccountContext): User[] {
  const staff = db.select().from(users).where(eq(users.isInternal, true)).orderBy(users.email).all()
  const ranks = [
    captainsOf(db, account.id),
    staff.filter(({ id }) => id === account.relationshipManagerId),
    staff.filter(({ isAdmin, regions }) => isAdmin && regions.includes(account.region)),
  ]
  return ranks.map((rank) => rank.filter(({ enabled }) => enabled)).find((rank) => rank.length > 0) ?? []
}

export function mailReviewers(
  context: AccountContext,
  document: DocumentRecord,
  fileNames: string[],
  comment: string | null,
): void {
  const { db, account, caller } = context
  const body = paragraphs(
    `${fullName(caller)} has submitted '${document.title}' for ${account.name}.`,
    unlessSensitive(document, fileNames.map((name) => `- ${name}`).join('\n')),
    unlessSensitive(document, comment && `Comment: ${comment}`),
    `Review it: ${documentLink(context, document.id, account.id)}`,
    `Download it: ${downloadLink(context, document.id, account.id)}`,
  )
  for (const reviewer of reviewersOf(context)) {
    if (reviewer.id !== caller.id && wantsDocumentUpdates(db, reviewer)) {
      mailUser(context, reviewer, `${account.name} submitted '${document.title}'`, body)
    }
  }
}

export function mailRevisionRequest(context: Context, { document, accountId }: Request, description: string): void {
  mailClientUsers(context, accountId, {
    kind: 'notification',
    isFinancial: isFinancial(context.db, document.id),
    subject: `Revision needed: ${document.title}`,
    body: paragraphs(
      `We have reviewed '${document.title}' and need a new version.`,
      unlessSensitive(document, description),
      `Upload it here: ${documentLink(context, document.id, accountId)}`,
    ),
  })
}
