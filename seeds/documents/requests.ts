import type { DocumentState } from '../../client/contract/documents'
import { addDays } from '../../db/domain/dates'
import { documentSearchText } from '../../db/domain/document-search-text'
import { insertAll } from '../../db/queries'
import { documentCategories, documentRecipients, documents, revisionFiles, revisions } from '../../db/schema/documents'
import { files } from '../../db/schema/files'
import type { SeedContext } from '../context'
import { ACCOUNT_IDS, personaId } from '../personas'

interface RequestSeed {
  title: string
  state: DocumentState
  descriptionWhatAndHow?: string
  descriptionWhy?: string
  isClientInitiated?: true
  createdBy?: string
  isUrgent?: true
  isSensitive?: true
}

// prettier-ignore
const REQUESTS: RequestSeed[] = [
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

function seedRequest({ db, today }: SeedContext, accountId: string, request: RequestSeed, serial: number): void {
  const documentId = `req-${serial}`
  const daysAgo = (days: number): string => `${addDays(today, -days)}T10:30:00.000Z`
  const { title, state } = request
  db.insert(documents)
    .values({
      ...request,
      id: documentId,
      type: 'DOCUMENT_REQUEST',
      searchText: documentSearchText(title),
      recipientsType: 'CLIENT_SPECIFIC',
      clientId: accountId,
      publicationDate: addDays(today, -21),
      requestOrder: serial % 100,
      updatedAt: daysAgo(DAYS_SINCE_CHANGE[state]),
    })
    .run()
  db.insert(documentRecipients).values({ documentId, accountId }).run()
  db.insert(documentCategories)
    .values({ documentId, categoryId: request.isClientInitiated ? 'cat-other' : 'cat-kyc' })
    .run()

  const wasSubmitted = state === 'CLIENT_SUBMITTED' || state === 'REVISION_REQUIRED'
  const revisionId = `rev-${serial}-1`
  db.insert(revisions)
    .values({
      id: revisionId,
      documentId,
      revisionNumber: 1,
      state: wasSubmitted ? 'CLIENT_SUBMITTED' : state,
      createdAt: daysAgo(21),
      submittedAt: wasSubmitted ? daysAgo(6) : null,
    })
    .run()
  if (state !== 'NNIP_REQUESTED') {
    const fileId = `file-${serial}`
    db.insert(files)
      .values({
        id: fileId,
        name: `${title}.pdf`,
        sample: {
          title,
          paragraphs: [
            request.descriptionWhatAndHow ?? 'The committee approved the transition plan.',
            'Certified as a true copy by the secretary to the board.',
          ],
        },
      })
      .run()
    db.insert(revisionFiles).values({ revisionId, fileId }).run()
  }
  if (state === 'REVISION_REQUIRED') {
    insertAll(db, revisions, [
      {
        id: `rev-${serial}-2`,
        documentId,
        revisionNumber: 2,
        state: 'NNIP_REQUESTED',
        revisionDescription: 'The second page is not signed. Please sign it and send the form again.',
        createdAt: daysAgo(4),
      },
    ])
  }
}

/** The pension account gets `req-101` onwards and the insurer `req-201` onwards. Returns how many there are. */
export function seedRequests(context: SeedContext): number {
  const accountIds = [ACCOUNT_IDS.pension, ACCOUNT_IDS.insurer]
  accountIds.forEach((accountId, account) => {
    REQUESTS.forEach((request, index) => seedRequest(context, accountId, request, (account + 1) * 100 + index + 1))
  })
  seedRequest(context, ACCOUNT_IDS.pension, UNASKED, 101 + REQUESTS.length)
  return accountIds.length * REQUESTS.length + 1
}
