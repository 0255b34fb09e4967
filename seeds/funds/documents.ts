import type { FundDocumentType } from '../../client/contract/funds'
import { annualised, MONTHS_PER_YEAR } from '../../client/contract/statistics'
import { addMonths } from '../../db/dates'
import type { files, SampleContent } from '../../db/schema/files'
import type { fundDocuments, FundRecord } from '../../db/schema/funds'
import type { FundPlan } from './range'
import type { SeededClass } from './share-classes'

interface Kind {
  documentType: FundDocumentType
  title: string
  categoryName: string
  everyMonths: number
  /** It looks back on a year, so a younger fund has none. */
  needsYear?: true
}

/** Yearly documents appear in April, and the others' cycles pass through it. */
const REPORTING_MONTH = 4

const FACT_SHEET: Kind = { documentType: 'FACT SHEET', title: 'Fact sheet', categoryName: 'Reporting', everyMonths: 1 }
// prettier-ignore
const FUND_KINDS: Kind[] = [
  { documentType: 'STRATEGY BRIEF', title: 'Strategy brief', categoryName: 'Reporting', everyMonths: 3 },
  { documentType: 'ANNUAL REPORT', title: 'Annual report', categoryName: 'Reporting', everyMonths: 12, needsYear: true },
  { documentType: 'COMMENTARY', title: 'Commentary', categoryName: 'Reporting', everyMonths: 1 },
  { documentType: 'PROSPECTUS', title: 'Prospectus', categoryName: 'Legal', everyMonths: 6 },
  { documentType: 'KIID', title: 'Key investor information', categoryName: 'Legal', everyMonths: 6 },
  { documentType: 'PRIIPSKID', title: 'Key information document', categoryName: 'Legal', everyMonths: 6 },
  { documentType: 'PCR', title: 'Performance and cost report', categoryName: 'Legal', everyMonths: 12, needsYear: true },
]
// prettier-ignore
const SUSTAINABILITY_KINDS: Kind[] = [
  { documentType: 'PCD', title: 'Pre-contractual disclosure', categoryName: 'Sustainability', everyMonths: 6 },
  { documentType: 'WD', title: 'Website disclosure', categoryName: 'Sustainability', everyMonths: 6 },
  { documentType: 'PD', title: 'Periodic disclosure', categoryName: 'Sustainability', everyMonths: 12, needsYear: true },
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
  const edition = (
    { documentType, title, categoryName, everyMonths }: Kind,
    shareClass?: SeededClass,
  ): SeededDocument => {
    const fileId = `file-${shareClass?.isin ?? subFundUPI}-${documentType.replace(' ', '-')}`.toLowerCase()
    const subject = shareClass ? `${fundName} ${shareClass.shareClass}` : fundName
    const monthsSince = (Number(today.slice(5, 7)) + MONTHS_PER_YEAR - REPORTING_MONTH) % everyMonths
    const sample = shareClass
      ? {
          title: subject,
          subtitle: `${title}, ${shareClass.isin}`,
          paragraphs: [objective],
          table: factTable(fund, shareClass),
        }
      : { title: subject, subtitle: title, paragraphs: [objective] }
    return {
      file: { id: fileId, name: `${subject} - ${title}.pdf`, sample },
      document: {
        fileId,
        subFundUPI,
        isin: shareClass?.isin,
        documentType,
        categoryName,
        totalCount: Math.max(1, Math.floor(plan.ageInMonths / everyMonths)),
        publicationDate: `${addMonths(today, -monthsSince)}-01`,
      },
    }
  }
  const kinds = plan.article === 6 ? FUND_KINDS : [...FUND_KINDS, ...SUSTAINABILITY_KINDS]
  return [
    ...classes.map((shareClass) => edition(FACT_SHEET, shareClass)),
    ...kinds.filter(({ needsYear }) => !needsYear || plan.ageInMonths >= MONTHS_PER_YEAR).map((kind) => edition(kind)),
  ]
}
