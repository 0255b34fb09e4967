import type { FundDocumentType } from '~contract/funds'
import { annualised, MONTHS_PER_YEAR } from '~shared/statistics'
import { latestEditionDate, MONTHS_BETWEEN_EDITIONS } from '~db/domain/fund-editions'
import type { files, SampleContent } from '~db/schema/files'
import type { fundDocuments, FundRecord } from '~db/schema/funds'
import { sampleFileName } from '../samples/file-name'
import type { FundPlan } from './range'
import type { SeededClass } from './share-classes'

interface Kind {
  documentType: FundDocumentType
  title: string
  categoryName: string
  /** It looks back on a year, so a younger fund has none. */
  needsYear?: true
}

const FACT_SHEET: Kind = { documentType: 'FACT SHEET', title: 'Fact sheet', categoryName: 'Reporting' }
// prettier-ignore
const FUND_KINDS: Kind[] = [
  { documentType: 'STRATEGY BRIEF', title: 'Strategy brief', categoryName: 'Reporting' },
  { documentType: 'ANNUAL REPORT', title: 'Annual report', categoryName: 'Reporting', needsYear: true },
  { documentType: 'COMMENTARY', title: 'Commentary', categoryName: 'Reporting' },
  { documentType: 'PROSPECTUS', title: 'Prospectus', categoryName: 'Legal' },
  { documentType: 'KIID', title: 'Key investor information', categoryName: 'Legal' },
  { documentType: 'PRIIPSKID', title: 'Key information document', categoryName: 'Legal' },
  { documentType: 'PCR', title: 'Performance and cost report', categoryName: 'Legal', needsYear: true },
]
// prettier-ignore
const SUSTAINABILITY_KINDS: Kind[] = [
  { documentType: 'PCD', title: 'Pre-contractual disclosure', categoryName: 'Sustainability' },
  { documentType: 'WD', title: 'Website disclosure', categoryName: 'Sustainability' },
  { documentType: 'PD', title: 'Periodic disclosure', categoryName: 'Sustainability', needsYear: true },
]

export interface SeededDocument {
  file: typeof files.$inferInsert
  document: typeof fundDocuments.$inferInsert
}

const percent = (fraction: number | null): string => (fraction === null ? '–' : `${(fraction * 100).toFixed(2)}%`)

function factTable(fund: FundRecord, shareClass: SeededClass): SampleContent['table'] {
  const { returns, currency, nav, navDate, ongoingCharges } = shareClass
  const yearly = (months: number): string =>
    percent(returns.length < months ? null : annualised(returns.slice(-months)))
  return [
    ['Key figures', navDate],
    ['NAV', `${currency} ${(nav / 100).toFixed(2)}`],
    ['Ongoing charges', percent(ongoingCharges)],
    ['Net return, 1 year', yearly(12)],
    ['Net return a year, 3 years', yearly(36)],
    ['Net return a year, 5 years', yearly(60)],
    ['Benchmark', fund.benchmark],
  ]
}

/** A fact sheet for each share class, and one of every other type for the whole fund. */
export function inventDocuments(
  plan: FundPlan,
  fund: FundRecord,
  classes: SeededClass[],
  today: string,
): SeededDocument[] {
  const { subFundUPI, fundName, objective } = fund
  const edition = ({ documentType, title, categoryName }: Kind, shareClass?: SeededClass): SeededDocument => {
    const fileId = `file-${shareClass?.isin ?? subFundUPI}-${documentType.replace(' ', '-')}`.toLowerCase()
    const subject = shareClass ? `${fundName} ${shareClass.shareClass}` : fundName
    const sample = shareClass
      ? {
          title: subject,
          subtitle: `${title}, ${shareClass.isin}`,
          paragraphs: [objective],
          table: factTable(fund, shareClass),
        }
      : { title: subject, subtitle: title, paragraphs: [objective] }
    return {
      file: { id: fileId, name: sampleFileName(`${subject} - ${title}`, 'pdf'), sample },
      document: {
        fileId,
        subFundUPI,
        isin: shareClass?.isin,
        documentType,
        categoryName,
        totalCount: Math.max(1, Math.floor(plan.ageInMonths / MONTHS_BETWEEN_EDITIONS[documentType])),
        publicationDate: latestEditionDate(documentType, today),
      },
    }
  }
  const kinds = plan.article === 6 ? FUND_KINDS : [...FUND_KINDS, ...SUSTAINABILITY_KINDS]
  return [
    ...classes.map((shareClass) => edition(FACT_SHEET, shareClass)),
    ...kinds.filter(({ needsYear }) => !needsYear || plan.ageInMonths >= MONTHS_PER_YEAR).map((kind) => edition(kind)),
  ]
}
