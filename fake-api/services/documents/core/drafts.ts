// Until a client submits, what they have saved is theirs alone. Staff see only that there is a draft.
import { eq } from 'drizzle-orm'
import type { documentDetails } from '~contract/documents'
import type { Full } from '~contract/read'
import { type DocumentRecord, revisions } from '~db/schema/documents'
import type { Context } from '~fake/world/context'
import { revisionsOf, toDetails } from './replies'

type Details = Full<typeof documentDetails>

function isWithheld({ db, caller }: Context, documentId: string, revision: Details['revisions'][number]): boolean {
  if (!caller.isInternal || revision.submittedDate || (revision.files.length === 0 && !revision.clientComment))
    return false
  const rows = db.select().from(revisions).where(eq(revisions.documentId, documentId)).all()
  return !rows.find(({ revisionNumber }) => revisionNumber === revision.revisionNumber)?.isSavedByStaff
}

export function hasWithheldDraft(context: Context, documentId: string): boolean {
  return revisionsOf(context.db, documentId).some((revision) => isWithheld(context, documentId, revision))
}

export function detailsForCaller(context: Context, document: DocumentRecord): Details {
  const details = toDetails(context.db, document)
  return {
    ...details,
    isStartedByCaller: document.isClientInitiated ? document.createdBy === context.caller.id : undefined,
    revisions: details.revisions.map((revision) =>
      isWithheld(context, document.id, revision)
        ? { ...revision, files: [], clientComment: null, isWithheld: true }
        : revision,
    ),
  }
}
