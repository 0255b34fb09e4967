import type { DocumentDetails, Revision, StoredFile } from '~contract/documents'
import { submissionsApi } from '~contract/submissions'
import type { UploadedFile } from '~contract/uploads'
import { wasSent } from '~shared/reading/left-out'
import { perUser } from '~portal/api/per-user'
import { refresh } from '~portal/api/read-cache'
import { sendRemembered } from '~portal/api/unconfirmed'
import { type Write, write } from '~portal/api/write'
import { readDocument } from '~portal/domain/documents/document-reads'
import { askAfterRefresh, confirmChanges } from '~portal/domain/editing/confirm-changes'
import { orEmpty } from '~portal/domain/editing/editable'
import { hasStatus, Obstacle } from '~portal/lib/errors'
import { MESSAGES } from '~portal/lib/messages'
import { Abandoned, ask } from '~portal/lib/questions'

export type Step = 'submit' | 'draft'

/** For the options of `useSave`. */
export const ANSWER_TEXTS = {
  done: (step: Step): string => (step === 'submit' ? 'Your document has been submitted' : 'Your draft has been saved'),
  failed: (step: Step): string => (step === 'submit' ? MESSAGES.notSubmitted('document') : MESSAGES.saveFailed),
}

/** A request as the user has seen it. */
export interface Seen {
  documentId: string
  clientId: string
  /** How many revisions it had. */
  versions: number
  draftFiles: StoredFile[]
  draftComment: string
}

export interface Answer {
  step: Step
  files: UploadedFile[]
  comment: string
}

/** For each upload that has been sent, the files that the draft had until then. A colleague's may have the same name. */
const sentOnto = perUser<string[]>()
/** For each request, the user's last attempt if the server did not confirm it. */
const unconfirmed = perUser<{ answer: Answer; isIn: (document: DocumentDetails) => boolean | undefined }>()

const idsOf = (files: StoredFile[] = []): string[] => files.map(({ fileId }) => fileId)

/** A draft may have a comment that the host does not send. */
export const hidesComment = ({ state, revisions }: DocumentDetails): boolean =>
  state === 'CLIENT_SUBMISSION_IN_PROGRESS' && revisions.at(-1)?.clientComment === undefined

function arrivalOf({ key, name }: UploadedFile, revision: Revision | undefined): StoredFile | undefined {
  const earlier = sentOnto.get(key)
  return earlier && revision?.files.find((file) => file.name === name && !earlier.includes(file.fileId))
}

/** Judged on the revision that it was sent to, since staff may have asked for the next one already. */
function hasArrived(
  { step, files, comment }: Omit<Answer, 'comment'> & { comment?: string },
  before: DocumentDetails,
  now: DocumentDetails,
): boolean | undefined {
  const place = Math.max(before.revisions.length - 1, 0)
  const revision = now.revisions[place]
  const isSubmitted = now.state === 'CLIENT_SUBMITTED' || now.revisions.length > place + 1
  if (step === 'submit' && !isSubmitted) return false
  if (files.length > 0 && revision && wasSent(revision.files)) return files.some((file) => arrivalOf(file, revision))
  const [was, is] = [orEmpty(before.revisions[place]?.clientComment), orEmpty(revision?.clientComment)]
  if (comment !== undefined && is !== undefined) return is === comment || (is === was ? false : undefined)
  if (step === 'submit') return true
  return now.updatedDate !== null && now.updatedDate === before.updatedDate ? false : undefined
}

async function yieldToSubmission({ title, revisions }: DocumentDetails, isOwn: boolean): Promise<never> {
  await ask({
    title: 'This request has already been submitted',
    about: title,
    body: isOwn
      ? 'Your earlier attempt did go through. What you have changed since has not been sent.'
      : `${revisions.at(-1)?.submittedBy ?? 'Someone else'} did so while you had it open. What you entered here has not been sent.`,
    answers: { show: 'Show what was submitted' },
    dismissal: 'Stay here',
  })
  await refresh()
  throw new Abandoned()
}

function confirmNewVersion({ title, revisions }: DocumentDetails): Promise<unknown> {
  const asked = revisions.at(-1)?.revisionDescription
  return askAfterRefresh({
    title: 'A new version has been asked for meanwhile',
    about: title,
    body: `This request was submitted while you had it open, and has been sent back${asked ? `: '${asked}'` : '.'} What you entered would be the answer to that.`,
    answers: { send: 'Use it as the new version' },
    dismissal: 'Do not send',
  })
}

/** Gives the comment to send, or nothing to leave the draft's as it is. */
async function chooseOverHiddenComment(
  { step, comment }: Answer,
  isChanged: boolean,
  about: string,
): Promise<string | undefined> {
  if (step === 'draft' && !isChanged) return undefined
  const choice = await askAfterRefresh({
    title: 'The draft may have a comment that cannot be shown',
    about,
    body: 'The server does not send it back, and anyone in your account may have written it.',
    // A comment that the user has just typed is not dropped in favour of one that nobody can see.
    answers: { replace: comment ? 'Replace it with mine' : 'Remove it', ...(!isChanged && { keep: 'Submit with it' }) },
    dismissal: 'Cancel',
  })
  return choice === 'replace' ? comment : undefined
}

/**
 * The write that saves or submits an answer, or nothing if the server has it all. An account's users share one draft, so
 * it first shows what has happened to the request. It asks nothing if that is as it was seen.
 */
export async function planAnswer(seen: Seen, answer: Answer): Promise<Write | undefined> {
  const { documentId, clientId } = seen
  const read = (): Promise<DocumentDetails> => readDocument(documentId, clientId)
  const latest = await read()
  const draft = latest.revisions.at(-1)
  const earlier = unconfirmed.get(documentId)
  const own = earlier?.isIn(latest) ? earlier.answer : undefined
  if (JSON.stringify(own) === JSON.stringify(answer)) return undefined
  if (latest.state === 'CLIENT_SUBMITTED') return yieldToSubmission(latest, own?.step === 'submit')
  const isNewVersion = latest.revisions.length > Math.max(seen.versions, 1)
  if (isNewVersion) await confirmNewVersion(latest)

  // An attempt whose reply was lost may have brought some already, and a host would attach those twice.
  const arrived = answer.files.flatMap((file) => arrivalOf(file, draft) ?? [])
  const files = answer.files.filter((file) => !arrivalOf(file, draft))
  const [seenFiles, seenComment] = isNewVersion ? [[], ''] : [seen.draftFiles, own?.comment ?? seen.draftComment]
  const opened = { files: [...new Set(idsOf([...seenFiles, ...arrived]))], comment: seenComment }
  const nameOf = (id: unknown): string | undefined =>
    [...seenFiles, ...(draft?.files ?? [])].find(({ fileId }) => fileId === id)?.name
  await confirmChanges(
    {
      opened,
      entered: { ...opened, comment: answer.comment },
      latest: { files: [...idsOf(draft?.files)], comment: orEmpty(draft?.clientComment) },
    },
    { files: { label: 'Files of the draft', show: nameOf }, comment: { label: 'Comment' } },
    latest.title,
  )
  const isChanged = answer.comment !== seenComment
  const changed = isChanged ? answer.comment : undefined
  const comment = hidesComment(latest) ? await chooseOverHiddenComment(answer, isChanged, latest.title) : changed
  if (answer.step === 'draft' && files.length === 0 && comment === undefined) return undefined

  const isIn = (now: DocumentDetails): boolean | undefined => hasArrived({ ...answer, files, comment }, latest, now)
  const request = {
    params: { id: documentId },
    query: { type: answer.step },
    body: { clientId, files, clientComment: comment },
  }
  const sending = write(
    submissionsApi.submitDocument,
    request,
    { isSaved: () => read().then(isIn) },
    { about: latest.title },
  )
  async function send(): Promise<void> {
    for (const { key } of files) sentOnto.set(key, idsOf(draft?.files))
    try {
      await sendRemembered(sending.send, unconfirmed, [documentId, { answer, isIn }])
    } catch (error) {
      if (!unconfirmed.get(documentId)) for (const { key } of files) sentOnto.delete(key)
      if (!hasStatus(error, 409)) throw error
      const now = await read().catch(() => undefined)
      throw now?.state === 'CLIENT_SUBMITTED' ? new Obstacle('This request has been submitted meanwhile.') : error
    }
  }
  return { ...sending, send }
}
