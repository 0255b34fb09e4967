import { desc, eq } from 'drizzle-orm'
import type { DocumentState } from '~contract/documents'
import { fullName } from '~db/domain/names'
import { type DocumentRecord, documents, revisions } from '~db/schema/documents'
import type { Context } from '~fake/world/context'
import { conflict, found } from '~fake/world/errors'
import { findVisibleDocument } from '../core/visibility'

const OPEN: DocumentState[] = ['NNIP_REQUESTED', 'CLIENT_SUBMISSION_IN_PROGRESS', 'REVISION_REQUIRED']

const STEPS = {
  submit: { from: OPEN, wording: 'be submitted again' },
  draft: { from: OPEN, wording: 'be saved as a draft' },
  removeFiles: { from: OPEN, wording: 'have files removed' },
  requestRevision: { from: ['CLIENT_SUBMITTED'], wording: 'be sent back for revision' },
} satisfies Record<string, { from: DocumentState[]; wording: string }>

/** The portal shows a refusal as it comes, so it says the state in words too. */
const STANDING: Record<DocumentState, string> = {
  NNIP_REQUESTED: 'has not been answered yet',
  CLIENT_SUBMISSION_IN_PROGRESS: 'is still a draft',
  REVISION_REQUIRED: 'already waits for a revision',
  CLIENT_SUBMITTED: 'has already been submitted',
}

export interface Request {
  document: DocumentRecord
  accountId: string
  /** The latest: the one that the client is working on, or submitted last. */
  revision: typeof revisions.$inferSelect
}

/** The request, if the caller may see it and its state allows the step. */
export function requestFor(context: Context, id: string, step: keyof typeof STEPS): Request {
  const document = findVisibleDocument(context, id)
  const { state, clientId } = document
  const { from, wording } = STEPS[step]
  if (!state || !clientId) throw conflict(`This document is not a request, so it cannot ${wording}`)
  if (!from.some((allowed) => allowed === state))
    throw conflict(`This document ${STANDING[state]} (${state}), so it cannot ${wording}`)
  const revision = context.db
    .select()
    .from(revisions)
    .where(eq(revisions.documentId, id))
    .orderBy(desc(revisions.revisionNumber))
    .get()
  return { document, accountId: clientId, revision: found(revision, 'Revision') }
}

export function setDocumentState({ db, clock }: Context, id: string, state: DocumentState): void {
  db.update(documents).set({ state, updatedAt: clock.instant() }).where(eq(documents.id, id)).run()
}

/** Moves the latest revision. A document that was sent back keeps saying so until it is submitted again. */
export function moveTo(context: Context, { document, revision }: Request, state: DocumentState): void {
  const isSubmitted = state === 'CLIENT_SUBMITTED'
  const submittedAt = isSubmitted ? context.clock.instant() : null
  const submittedBy = isSubmitted ? fullName(context.caller) : null
  context.db.update(revisions).set({ state, submittedAt, submittedBy }).where(eq(revisions.id, revision.id)).run()
  setDocumentState(
    context,
    document.id,
    document.state === 'REVISION_REQUIRED' && !isSubmitted ? document.state : state,
  )
}
