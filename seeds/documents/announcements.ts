import { addDays } from '~db/domain/dates'
import { documentSearchText } from '~db/domain/document-search-text'
import { documentCategories, documentRecipients, documents, scheduledNotifications } from '~db/schema/documents'
import { files } from '~db/schema/files'
import type { SeedContext } from '../context'
import { ACCOUNT_IDS } from '../personas'

/** Days count from today. */
// prettier-ignore
const ANNOUNCEMENTS = [
  { id: 'doc-901', title: 'Change of cut-off time for instructions', categoryId: 'cat-legal', isUrgent: true, publishedIn: -1,
    description: 'From next month, payment instructions must reach us by noon to be carried out on the same day.',
    more: 'Instructions that arrive later are carried out on the next business day. Please pass this on to everyone who may instruct us on your behalf.' },
  { id: 'doc-902', title: 'Agenda of the annual mandate review', categoryId: 'cat-other', publishedIn: 14,
    description: 'The subjects for our yearly meeting with the board.',
    more: 'We propose to discuss the results, the strategic mix, responsible investing and the service levels. Please send us any further subjects a week beforehand.' },
  { id: 'doc-903', title: 'Invitation to the trustee seminar', categoryId: 'cat-other', publishedIn: -75, expiresIn: -15,
    description: 'An afternoon on interest rate risk, for trustees and their advisers.',
    more: 'Our strategists explain how a liability hedge is built and what it asks of liquidity. Your relationship manager will be glad to reserve your places.' },
]

/** For the pension account: an urgent document, a scheduled one and an expired one. Returns how many there are. */
export function seedAnnouncements({ db, today }: SeedContext): number {
  const accountId = ACCOUNT_IDS.pension
  for (const { categoryId, publishedIn, expiresIn, more, ...document } of ANNOUNCEMENTS) {
    const { id, title, description } = document
    const file = { id: `file-${id}`, name: `${title}.pdf`, sample: { title, paragraphs: [description, more] } }
    db.insert(files).values(file).run()
    db.insert(documents)
      .values({
        ...document,
        type: 'DOCUMENT',
        searchText: documentSearchText(title, file.name),
        recipientsType: 'GENERAL',
        importance: document.isUrgent ? 'HIGH' : 'NORMAL',
        publicationDate: addDays(today, publishedIn),
        expirationDate: expiresIn ? addDays(today, expiresIn) : null,
        fileId: file.id,
        updatedAt: `${addDays(today, Math.min(publishedIn, -1))}T09:00:00.000Z`,
      })
      .run()
    db.insert(documentRecipients).values({ documentId: id, accountId }).run()
    if (publishedIn > 0) db.insert(scheduledNotifications).values({ documentId: id, accountId }).run()
    db.insert(documentCategories).values({ documentId: id, categoryId }).run()
  }
  return ANNOUNCEMENTS.length
}
