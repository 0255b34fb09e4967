import { addDays, startOfDay } from '~db/domain/dates'
import { documentSearchText } from '~db/domain/document-search-text'
import { documentCategories, documents } from '~db/schema/documents'
import { files } from '~db/schema/files'
import type { SeedContext } from './context'

// prettier-ignore
const TEMPLATES = [
  { title: 'Client due diligence questionnaire', isSensitive: false, asks: ['Legal name', 'Registered seat', 'Supervisor', 'Nature of business'],
    descriptionWhatAndHow: 'The questionnaire, completed in full and signed by an authorised signatory.',
    descriptionWhy: 'We must review what we know about each client at regular intervals.' },
  { title: 'Politically exposed person declaration', isSensitive: true, asks: ['Name', 'Position on the board', 'Public office held', 'Period of office'],
    descriptionWhatAndHow: 'One declaration for each board member, also for those who hold no public office.',
    descriptionWhy: 'Anti-money-laundering law requires further checks on people in prominent public positions.' },
  { title: 'Source of funds statement', isSensitive: true, asks: ['Origin of the assets', 'Transferring bank', 'Expected yearly inflow'],
    descriptionWhatAndHow: 'The statement, signed by your finance director, with the latest audited accounts.',
    descriptionWhy: 'We must understand where the assets that we manage come from.' },
  { title: 'Sanctions questionnaire', isSensitive: false, asks: ['Countries of operation', 'Screening procedure', 'Compliance contact'],
    descriptionWhatAndHow: 'The questionnaire, completed by your compliance officer.',
    descriptionWhy: 'We may not act for anyone who is subject to sanctions.' },
  { title: 'Ultimate beneficial owner declaration', isSensitive: true, asks: ['Name', 'Date of birth', 'Nationality', 'Nature of control'],
    descriptionWhatAndHow: 'The declaration, completed and signed by two board members.',
    descriptionWhy: 'Anti-money-laundering law requires us to know who controls each client.' },
]

/** `kyc-1` onwards, for all accounts. Needs the categories. Returns how many there are. */
export function seedKycTemplates({ db, today }: SeedContext): number {
  TEMPLATES.forEach(({ asks, ...template }, index) => {
    const { title, descriptionWhatAndHow } = template
    const id = `kyc-${index + 1}`
    const publicationDate = addDays(today, -200 + index * 15)
    const table = [['Question', 'Your answer'], ...asks.map((question) => [question, ''])]
    const file = {
      id: `file-${id}`,
      name: `${title}.pdf`,
      sample: { title, paragraphs: [descriptionWhatAndHow], table },
    }
    db.insert(files).values(file).run()
    db.insert(documents)
      .values({
        ...template,
        id,
        type: 'KYC_TEMPLATE',
        recipientsType: 'GENERAL',
        searchText: documentSearchText(title, file.name),
        fileId: file.id,
        publicationDate,
        updatedAt: startOfDay(publicationDate),
      })
      .run()
    db.insert(documentCategories).values({ documentId: id, categoryId: 'cat-kyc' }).run()
  })
  return TEMPLATES.length
}
