import { addresses } from '../../../../client/shared/paths'
import type { DocumentRecord } from '../../../../db/schema/documents'
import type { AccountContext, Context } from '../../../world/context'
import { downloadLink } from '../core/notifications'
import { isFinancial } from '../core/records'
import { captainsOf } from '../../process/queries'
import { mailClientUsers, mailUser, paragraphs, wantsDocumentUpdates } from '../../shared/client-mail'
import { fullName } from '../../../../db/domain/names'
import type { Request } from './state-machine'

export function documentLink({ portalLink }: Context, documentId: string, accountId: string): string {
  return portalLink(addresses.document(documentId, accountId))
}

/** E-mail is less private than the portal, so what was written about a sensitive document stays out of it. */
const unlessSensitive = (document: DocumentRecord, text: string | null): string | null =>
  document.isSensitive ? null : text

export function mailDealCaptains(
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
  for (const captain of captainsOf(db, account.id)) {
    if (captain.enabled && captain.id !== caller.id && wantsDocumentUpdates(db, captain)) {
      mailUser(context, captain, `${account.name} submitted '${document.title}'`, body)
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
