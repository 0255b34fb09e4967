import { eq } from 'drizzle-orm'
import type { documentsApi } from '~contract/documents'
import type { Db } from '~db/database'
import type { DocumentRecord } from '~db/schema/documents'
import { accounts } from '~db/schema/people'
import type { ArchiveNames, Context, Handler } from '~fake/world/context'
import { badRequest, found } from '~fake/world/errors'
import { detailsForCaller } from '../core/drafts'
import { revisionsOf } from '../core/replies'
import { findVisibleDocument } from '../core/visibility'

/** A published document's file, or what a client submitted last. An open request has nothing yet. */
function downloadableFileIds(db: Db, document: DocumentRecord): string[] {
  if (document.state === null) return document.fileId ? [document.fileId] : []
  if (document.state !== 'CLIENT_SUBMITTED') return []
  return (
    revisionsOf(db, document.id)
      .at(-1)
      ?.files.map(({ fileId }) => fileId) ?? []
  )
}

/** A ZIP of one account is named after it. In one of several, each file is. */
function archiveNames({ db, account }: Context, accountIds: (string | null)[]): ArchiveNames {
  const codeOf = (id: string | null): string | undefined =>
    id ? db.select().from(accounts).where(eq(accounts.id, id)).get()?.mandateCode : undefined
  const owners = account ? [account.mandateCode] : accountIds.map(codeOf)
  const [code, ...others] = new Set(owners)
  return code && others.length === 0 ? { name: `Documents ${code}`, owners: [] } : { name: 'Documents', owners }
}

export const downloadDocuments: Handler<typeof documentsApi.downloadDocuments> = (context, { body }) => {
  const entries = [...new Set(body.documentIds)].flatMap((id) => {
    const document = findVisibleDocument(context, id)
    return downloadableFileIds(context.db, document).map((fileId) => ({ fileId, id, accountId: document.clientId }))
  })
  if (entries.length === 0) throw badRequest('No document ids in request')
  const fileIds = entries.map(({ fileId }) => fileId)
  const names = archiveNames(
    context,
    entries.map(({ accountId }) => accountId),
  )
  const log = { accountId: context.account?.id, documentIds: [...new Set(entries.map(({ id }) => id))] }
  return { url: context.files.downloadLink(fileIds, context.caller, log, names) }
}

export const downloadFile: Handler<typeof documentsApi.downloadFile> = (context, { body }) => {
  const document = findVisibleDocument(context, body.documentId)
  const { file, revisions } = detailsForCaller(context, document)
  const attached = [file, ...revisions.flatMap(({ files }) => files)]
  const { fileId } = found(
    attached.find((candidate) => candidate?.fileId === body.fileId),
    'File',
  )
  const log = { accountId: context.account?.id, documentIds: [document.id], isPreview: body.isPreview }
  return { url: context.files.downloadLink([fileId], context.caller, log) }
}
