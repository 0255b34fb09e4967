import type { DocumentState } from '~contract/documents'
import type { Db } from '~db/database'
import { addDays } from '~db/domain/dates'
import { documentSearchText } from '~db/domain/document-search-text'
import { insertAll } from '~db/queries'
import { documentCategories, documentRecipients, documents, revisionFiles, revisions } from '~db/schema/documents'
import { files } from '~db/schema/files'
import type { SeedContext } from '../context'
import { ACCOUNT_IDS, personaId } from '../personas'
import { sampleFileName } from '../samples/file-name'

interface RequestSeed {
  title: string
  state: DocumentState
  descriptionWhatAndHow?: string
  descriptionWhy?: string
  isClientInitiated?: true
  createdBy?: string
  isUrgent?: boolean
  isSensitive?: boolean
}

export interface PlacedRequest extends RequestSeed {
  id: string
  /** Makes the ids of its revisions and its file. */
  serial: number
  accountId: string
  categoryId: string
  requestOrder: number
}

// prettier-ignore
export const REQUESTS: RequestSeed[] = [
  { title: 'Authorised signatory list', state: 'NNIP_REQUESTED', isUrgent: true,
    descriptionWhatAndHow: 'A list of everyone who may give us instructions, with specimen signatures, dated within the last three months.',
    descriptionWhy: 'We act only on instructions from people whom you have authorised.' },
  { title: 'Ultimate beneficial owner declaration', state: 'NNIP_REQUESTED', isSensitive: true,
    descriptionWhatAndHow: 'The declaration, completed and signed by two board members.',
    descriptionWhy: 'Anti-money-laundering law requires us to know who controls each client.' },
  { title: 'Tax residency self-certification', state: 'REVISION_REQUIRED',
    descriptionWhatAndHow: 'The CRS and FATCA self-certification for entities, with your tax identification number.',
    descriptionWhy: 'It lets the custodian apply the right withholding tax.' },
  { title: 'Standard settlement instructions', state: 'CLIENT_SUBMISSION_IN_PROGRESS',
    descriptionWhatAndHow: "Your custodian's settlement instructions for each market and currency.",
    descriptionWhy: 'Trades cannot settle without them.' },
  { title: 'Articles of association', state: 'CLIENT_SUBMITTED',
    descriptionWhatAndHow: 'A certified copy of the articles that are in force.',
    descriptionWhy: 'They show that the board may enter into this agreement.' },
  { title: 'Chamber of commerce extract', state: 'CLIENT_SUBMITTED',
    descriptionWhatAndHow: 'An extract from the trade register, at most three months old.',
    descriptionWhy: 'It confirms your legal name, seat and directors.' },
]

type DaysAgo = (days: number) => string

const DAYS_SINCE_CHANGE = {
  NNIP_REQUESTED: 21,
  CLIENT_SUBMITTED: 6,
  REVISION_REQUIRED: 4,
  CLIENT_SUBMISSION_IN_PROGRESS: 2,
}

const UNASKED: RequestSeed = {
  title: 'Minutes of the investment committee',
  state: 'CLIENT_SUBMITTED',
  isClientInitiated: true,
  createdBy: personaId('client@pension.example'),
}

/** The first revision, and the second if one was asked for. */
function revisionsOf({ id, serial, state }: PlacedRequest, daysAgo: DaysAgo): (typeof revisions.$inferInsert)[] {
  const wasSubmitted = state === 'CLIENT_SUBMITTED' || state === 'REVISION_REQUIRED'
  const first = {
    id: `rev-${serial}-1`,
    documentId: id,
    revisionNumber: 1,
    state: wasSubmitted ? 'CLIENT_SUBMITTED' : state,
    createdAt: daysAgo(21),
    submittedAt: wasSubmitted ? daysAgo(6) : null,
  } as const
  const second = {
    id: `rev-${serial}-2`,
    documentId: id,
    revisionNumber: 2,
    state: 'NNIP_REQUESTED',
    revisionDescription: 'The second page is not signed. Please sign it and send the form again.',
    createdAt: daysAgo(4),
  } as const
  return state === 'REVISION_REQUIRED' ? [first, second] : [first]
}

function answerTo({ serial, title, descriptionWhatAndHow }: PlacedRequest): typeof files.$inferInsert {
  const paragraphs = [
    descriptionWhatAndHow ?? 'The committee approved the transition plan.',
    'Certified as a true copy by the secretary to the board.',
  ]
  return { id: `file-${serial}`, name: sampleFileName(title, 'pdf'), sample: { title, paragraphs } }
}

/** `daysAgo` dates each event in a request's history. */
export function storeRequests(db: Db, requests: PlacedRequest[], daysAgo: DaysAgo): void {
  insertAll(
    db,
    documents,
    requests.map((request): typeof documents.$inferInsert => ({
      ...request,
      type: 'DOCUMENT_REQUEST',
      searchText: documentSearchText(request.title),
      recipientsType: 'CLIENT_SPECIFIC',
      clientId: request.accountId,
      publicationDate: daysAgo(21).slice(0, 10),
      updatedAt: daysAgo(DAYS_SINCE_CHANGE[request.state]),
    })),
  )
  const links = requests.map(({ id, accountId, categoryId }) => ({ documentId: id, accountId, categoryId }))
  insertAll(db, documentRecipients, links)
  insertAll(db, documentCategories, links)
  insertAll(
    db,
    revisions,
    requests.flatMap((request) => revisionsOf(request, daysAgo)),
  )
  const answered = requests.filter(({ state }) => state !== 'NNIP_REQUESTED')
  insertAll(db, files, answered.map(answerTo))
  insertAll(
    db,
    revisionFiles,
    answered.map(({ serial }) => ({ revisionId: `rev-${serial}-1`, fileId: `file-${serial}` })),
  )
}

/** The pension account gets `req-101` onwards and the insurer `req-201` onwards. Returns how many there are. */
export function seedRequests({ db, today }: SeedContext): number {
  const place = (accountId: string, serial: number, request: RequestSeed): PlacedRequest => ({
    ...request,
    id: `req-${serial}`,
    serial,
    accountId,
    categoryId: request.isClientInitiated ? 'cat-other' : 'cat-kyc',
    requestOrder: serial % 100,
  })
  const requests = [
    ...REQUESTS.map((request, index) => place(ACCOUNT_IDS.pension, 101 + index, request)),
    ...REQUESTS.map((request, index) => place(ACCOUNT_IDS.insurer, 201 + index, request)),
    place(ACCOUNT_IDS.pension, 101 + REQUESTS.length, UNASKED),
  ]
  storeRequests(db, requests, (days) => `${addDays(today, -days)}T10:30:00.000Z`)
  return requests.length
}
