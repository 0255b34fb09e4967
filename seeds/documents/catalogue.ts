import type { SeriesText } from './series-text'

export const CATEGORIES = [
  { id: 'cat-reports', categoryName: 'Investment reports', isFinancial: true },
  { id: 'cat-statements', categoryName: 'Statements', isFinancial: true },
  { id: 'cat-invoices', categoryName: 'Invoices', isFinancial: true },
  { id: 'cat-research', categoryName: 'Market research', isFinancial: false },
  { id: 'cat-responsible', categoryName: 'Responsible investing', isFinancial: false },
  { id: 'cat-legal', categoryName: 'Legal', isFinancial: false },
  { id: 'cat-kyc', categoryName: 'KYC and due diligence', isFinancial: false },
  { id: 'cat-other', categoryName: 'Other', isFinancial: false },
] as const

/** A kind of document that comes out every few months. */
export interface Series {
  title: string
  categoryId: (typeof CATEGORIES)[number]['id']
  everyMonths: 1 | 3 | 12
  format: 'pdf' | 'xlsx'
  description: string
  text: SeriesText
  isSensitive?: boolean
}

// prettier-ignore
export const GENERAL_SERIES: Series[] = [
  { title: 'House view', text: 'houseView', categoryId: 'cat-research', everyMonths: 1, format: 'pdf', description: 'Our outlook for growth, inflation and interest rates, and what it means for asset allocation.' },
  { title: 'S&P 500 earnings review', text: 'earnings', categoryId: 'cat-research', everyMonths: 3, format: 'pdf', description: 'What the reporting season says about margins, guidance and valuations.' },
  { title: 'Überblick Rentenmärkte', text: 'bondMarkets', categoryId: 'cat-research', everyMonths: 3, format: 'pdf', description: 'A survey of government and corporate bond markets.' },
  { title: 'Voting and engagement report', text: 'stewardship', categoryId: 'cat-responsible', everyMonths: 3, format: 'pdf', description: 'How we voted, and the progress of our dialogues with companies.' },
  { title: 'Towards 100% renewable power', text: 'climate', categoryId: 'cat-responsible', everyMonths: 12, format: 'pdf', description: 'The yearly account of the energy transition in our portfolios.' },
  { title: 'Order execution policy', text: 'execution', categoryId: 'cat-legal', everyMonths: 12, format: 'pdf', description: 'How we choose brokers and venues to get the best result for clients.' },
]

// prettier-ignore
export const CLIENT_SERIES: Series[] = [
  { title: 'Monthly investment report', text: 'report', categoryId: 'cat-reports', everyMonths: 1, format: 'pdf', description: 'How the portfolio was managed during the month, and our outlook.' },
  { title: 'Quarterly board report', text: 'report', categoryId: 'cat-reports', everyMonths: 3, format: 'pdf', description: 'Our account of the quarter to the board, with our outlook.' },
  { title: 'Holdings statement', text: 'holdings', categoryId: 'cat-statements', everyMonths: 1, format: 'xlsx', description: 'How the positions at the end of the month were valued and reconciled.' },
  { title: 'Management fee invoice', text: 'fee', categoryId: 'cat-invoices', everyMonths: 3, format: 'pdf', description: 'The management fee for the quarter, and how it is settled.', isSensitive: true },
  { title: 'Guideline compliance statement', text: 'compliance', categoryId: 'cat-legal', everyMonths: 3, format: 'pdf', description: 'Our confirmation that the portfolio was checked against its investment guidelines.' },
  { title: 'Carbon footprint', text: 'climate', categoryId: 'cat-responsible', everyMonths: 12, format: 'pdf', description: 'How we measure the financed emissions of the portfolio.' },
]

/** Issued only to the largest client, whose history would otherwise run out after ten years. */
// prettier-ignore
export const EXTRA_SERIES: Series[] = ([
  ['Cash statement', 'cash'], ['Derivatives valuation', 'derivatives'], ['Collateral statement', 'collateral'],
  ['Securities lending statement', 'lending'], ['Cost transparency statement', 'costs'], ['Withholding tax statement', 'tax'],
] as const).map(([title, text]) => (
  { title, text, categoryId: 'cat-statements', everyMonths: 1, format: 'pdf', description: 'The basis and the controls of the month-end position.' }
))
