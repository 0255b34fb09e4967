import type { Db } from '~db/database'
import { addDays, addMonths } from '~db/domain/dates'
import { documentSearchText } from '~db/domain/document-search-text'
import { insertAll } from '~db/queries'
import { documentCategories, type DocumentRecord, documentRecipients, documents } from '~db/schema/documents'
import { files } from '~db/schema/files'
import { type Account, accounts } from '~db/schema/people'
import type { SeedContext } from '../context'
import { ACCOUNT_IDS } from '../personas'
import { sampleFileName } from '../samples/file-name'
import type { Sample } from '../samples/render'
import { CLIENT_SERIES, EXTRA_SERIES, GENERAL_SERIES, type Series } from './catalogue'

const HISTORY_MONTHS = 120
/** The pension account's history is this many times as long as the others'. */
const PENSION_HISTORY_FACTOR = 4
const monthName = new Intl.DateTimeFormat('en-GB', { month: 'long', year: 'numeric', timeZone: 'UTC' })

interface Issue {
  series: Series
  /** The last month that it covers. */
  month: string
  client?: Account
  recipients: Account[]
  /** When there are more issues than documents to seed, the lowest ranks stay. */
  rank: number
}

function periodName({ series, month }: Issue): string {
  if (series.everyMonths === 1) return monthName.format(new Date(month))
  return series.everyMonths === 3 ? `Q${Number(month.slice(5)) / 3} ${month.slice(0, 4)}` : month.slice(0, 4)
}

function listIssues({ db, today }: SeedContext): Issue[] {
  const all = db.select().from(accounts).orderBy(accounts.id).all()
  const established = all.filter(({ id }) => id !== ACCOUNT_IDS.insurer)
  // The outsider shares no document with the pension account, not even a general one.
  const mailingLists = [all.filter(({ id }) => id !== ACCOUNT_IDS.fondo), all.filter(({ region }) => region === 'IT')]
  return Array.from({ length: HISTORY_MONTHS }, (_, age) => {
    const month = addMonths(addDays(today, -10), -1 - age)
    const due = (list: Series[]): Series[] =>
      list.filter(({ everyMonths }) => Number(month.slice(5)) % everyMonths === 0)
    const general = mailingLists.flatMap((recipients, list) =>
      due(GENERAL_SERIES).map((series): Issue => {
        const edition = list === 0 ? series : { ...series, title: `${series.title}, Italian edition` }
        return { series: edition, month, recipients, rank: list === 0 ? age / PENSION_HISTORY_FACTOR : age }
      }),
    )
    const specific = established.flatMap((client) => {
      const isPension = client.id === ACCOUNT_IDS.pension
      const rank = isPension ? age / PENSION_HISTORY_FACTOR : age
      const list = isPension ? [...CLIENT_SERIES, ...EXTRA_SERIES] : CLIENT_SERIES
      return due(list).map((series): Issue => ({ series, month, client, recipients: [client], rank }))
    })
    return [...general, ...specific]
  }).flat()
}

export interface DocumentSeed extends Partial<Pick<DocumentRecord, 'importance' | 'isUrgent' | 'expirationDate'>> {
  id: string
  fileId: string
  title: string
  publicationDate: string
  updatedAt: string
  series: Omit<Series, 'categoryId'> & { categoryId: string }
  /** The one recipient of a client-specific document. */
  client?: Account
  recipients: Account[]
}

export function fileNameOf({ client, title, series }: DocumentSeed): string {
  return sampleFileName(client ? `${client.mandateCode} ${title}` : title, series.format)
}

export function storeDocuments(db: Db, seeds: DocumentSeed[]): void {
  insertAll(
    db,
    files,
    seeds.map((seed) => ({
      id: seed.fileId,
      name: fileNameOf(seed),
      sample: { title: seed.title, subtitle: seed.client?.name, text: seed.series.text } satisfies Sample,
    })),
  )
  insertAll(
    db,
    documents,
    seeds.map((seed): typeof documents.$inferInsert => ({
      ...seed,
      type: 'DOCUMENT',
      description: seed.series.description,
      searchText: documentSearchText(seed.title, fileNameOf(seed)),
      recipientsType: seed.client ? 'CLIENT_SPECIFIC' : 'GENERAL',
      clientId: seed.client?.id,
      isSensitive: seed.series.isSensitive,
    })),
  )
  insertAll(
    db,
    documentCategories,
    seeds.map(({ id, series }) => ({ documentId: id, categoryId: series.categoryId })),
  )
  insertAll(
    db,
    documentRecipients,
    seeds.flatMap(({ id, recipients }) => recipients.map((account) => ({ documentId: id, accountId: account.id }))),
  )
}

export function seedPublishedDocuments(context: SeedContext, count: number): void {
  const { db, faker } = context
  const seeds = listIssues(context)
    .sort((a, b) => a.rank - b.rank)
    .slice(0, count)
    .map((issue, index): DocumentSeed => {
      const publicationDate = addDays(`${addMonths(issue.month, 1)}-01`, faker.number.int({ min: 1, max: 9 }))
      return {
        ...issue,
        id: `doc-${10_001 + index}`,
        fileId: `file-${10_001 + index}`,
        title: `${issue.series.title} ${periodName(issue)}`,
        publicationDate,
        updatedAt: `${publicationDate}T09:00:00.000Z`,
      }
    })
  storeDocuments(db, seeds)
}
