import { api } from '~contract'
import type { DocumentDetails, StoredFile } from '~contract/documents'
import { Contradiction, is, type Journey, type Proof, Stopped } from './journey'
import { givesFile, type TestFile, uploadDocument } from './storage'
import { TestDocument } from './test-document'

const WHAT = 'A test of the portal. Please ignore it: it is removed in a moment.'
const CHANGED = `${WHAT} It has been changed.`
const NO_MAIL = { sendNotifications: false }

const filesOf = ({ revisions }: DocumentDetails): StoredFile[] => revisions.at(-1)?.files ?? []
const fileIn = (details: DocumentDetails, { uploaded }: TestFile): StoredFile | undefined =>
  filesOf(details).find(({ name }) => name === uploaded.name)

async function openRequest(journey: Journey, label: string): Promise<TestDocument> {
  const request = new TestDocument(journey, label)
  const body = { clientId: journey.account, title: request.title, descriptionWhatAndHow: WHAT, ...NO_MAIL }
  await request.create(api.createRequest, { body }, ({ state }) => Promise.resolve(is(state, 'NNIP_REQUESTED')))
  return request
}

const download = (journey: Journey, file: TestFile): Proof<{ url: string }> => ({
  shows: 'the uploaded bytes',
  look: ({ url }) => givesFile(journey, url, file),
})

/** Staff ask, the user answers, and staff fetch the answer and send it back. */
export async function requestAndAnswer(journey: Journey): Promise<void> {
  const clientId = journey.account
  const request = await openRequest(journey, 'request')
  const params = { id: request.id }
  const file = await uploadDocument(journey, 'answer')
  await journey.write(
    api.submitDocument,
    { params, query: { type: 'submit' }, body: { clientId, files: [file.uploaded] } },
    request.inState('CLIENT_SUBMITTED'),
  )
  const stored = fileIn(await request.read(), file)
  if (stored) {
    const body = { documentId: request.id, fileId: stored.fileId }
    await journey.write(api.downloadFile, { query: { clientId }, body }, download(journey, file))
  }
  await journey.write(
    api.requestRevision,
    { params, body: { clientId, revisionDescription: WHAT, ...NO_MAIL } },
    request.inState('REVISION_REQUIRED'),
  )
  if (!stored) throw new Stopped("the request's details do not list the file that was submitted")
}

export async function changeRequest(journey: Journey): Promise<void> {
  const request = await openRequest(journey, 'changed request')
  await journey.write(
    api.updateRequest,
    { params: { id: request.id }, body: { clientId: journey.account, descriptionWhatAndHow: CHANGED, ...NO_MAIL } },
    { shows: 'the new description', look: async () => is((await request.read()).descriptionWhatAndHow, CHANGED) },
  )
}

async function sendUnasked(
  journey: Journey,
  type: 'submit' | 'draft',
  isRight: Proof<DocumentDetails>['look'],
): Promise<void> {
  const submission = new TestDocument(journey, type === 'draft' ? 'unasked draft' : 'submission')
  const { uploaded } = await uploadDocument(journey, type)
  const body = { clientId: journey.account, title: submission.title, files: [uploaded], ...NO_MAIL }
  await submission.create(api.createSubmission, { query: { type }, body }, isRight)
}

export const submitUnasked = (journey: Journey): Promise<void> =>
  sendUnasked(journey, 'submit', ({ state }) => Promise.resolve(is(state, 'CLIENT_SUBMITTED')))

function isDraft({ state }: DocumentDetails): boolean | undefined {
  if (state === 'CLIENT_SUBMITTED') throw new Contradiction('the draft was submitted')
  return is(state, 'CLIENT_SUBMISSION_IN_PROGRESS')
}

export const draftUnasked = (journey: Journey): Promise<void> =>
  sendUnasked(journey, 'draft', (details) => Promise.resolve(isDraft(details)))

/** Finds out whether a draft stays a draft and gathers its files, and which files `savedFiles` names. */
export async function draftAndRemove(journey: Journey): Promise<void> {
  const clientId = journey.account
  const request = await openRequest(journey, 'draft')
  const params = { id: request.id }
  const [first, second] = [await uploadDocument(journey, 'first'), await uploadDocument(journey, 'second')]
  for (const file of [first, second]) {
    const look = async (): Promise<boolean | undefined> => {
      const details = await request.read()
      const isSaved = isDraft(details) && fileIn(details, file) !== undefined
      if (isSaved && !fileIn(details, first)) throw new Contradiction('a second draft replaced the files of the first')
      return isSaved
    }
    const body = { clientId, files: [file.uploaded] }
    await journey.write(
      api.submitDocument,
      { params, query: { type: 'draft' }, body },
      { shows: 'a draft with the file', look },
    )
  }
  const named = fileIn(await request.read(), first)
  if (!named) throw new Stopped("the draft's files could not be read again")
  const look = async (): Promise<boolean> => {
    const details = await request.read()
    const [hasNamed, hasOther] = [fileIn(details, first), fileIn(details, second)]
    if (hasOther) return !hasNamed
    throw new Contradiction(
      hasNamed ? 'it kept the file that was named, and removed the other' : 'it removed every file',
    )
  }
  await journey.write(
    api.removeSavedFiles,
    { params, body: { clientId, fileIds: [named.fileId] } },
    { shows: 'that the file has gone', look },
  )
}

/** A client-specific document only: if a host misread a general one's recipients, every client could get it. */
export async function publishAndDownload(journey: Journey): Promise<void> {
  const clientId = journey.account
  const { mandateCode } = await journey.read(api.getClientAccount, { body: { clientAccountId: clientId } })
  const listed = mandateCode ? [] : await journey.read(api.listSelectableAccounts, {})
  const code = mandateCode ?? listed.find(({ id }) => id === clientId)?.mandateCode
  const file = await uploadDocument(journey, code ?? 'document')
  const document = new TestDocument(journey, 'document')
  const { title } = document
  await document.create(api.createDocument, {
    body: { title, file: file.uploaded, recipientsType: 'CLIENT_SPECIFIC', portalAccountId: clientId, ...NO_MAIL },
  })
  const params = { id: document.id }
  await journey.write(
    api.downloadDocuments,
    { body: { clientId, documentIds: [document.id] } },
    download(journey, file),
  )
  await journey.write(
    api.updateDocument,
    { params, body: { description: CHANGED } },
    { shows: 'the new description', look: async () => is((await document.read()).description, CHANGED) },
  )
  const [category] = await journey.read(api.listCategories, { body: { clientAccountId: clientId } })
  if (!category) throw new Stopped('the account has no category')
  const look = async (): Promise<boolean> =>
    (await document.read()).categories.some(({ categoryName }) => categoryName === category.categoryName)
  await journey.write(
    api.updateDocumentCategories,
    { params, body: { categoryIds: [category.id], clientIdsToUpdate: [clientId] } },
    { shows: 'the new category', look },
  )
}
