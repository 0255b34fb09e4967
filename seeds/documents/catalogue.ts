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
  isSensitive?: true
}

// prettier-ignore
export const GENERAL_SERIES: Series[] = [
  { title: 'House view', categoryId: 'cat-research', everyMonths: 1, format: 'pdf', description: 'Our outlook for growth, inflation and interest rates, and what it means for asset allocation.' },
  { title: 'S&P 500 earnings review', categoryId: 'cat-research', everyMonths: 3, format: 'pdf', description: 'What the reporting season says about margins, guidance and valuations.' },
  { title: 'Überblick Rentenmärkte', categoryId: 'cat-research', everyMonths: 3, format: 'pdf', description: 'A survey of government and corporate bond markets.' },
  { title: 'Voting and engagement report', categoryId: 'cat-responsible', everyMonths: 3, format: 'pdf', description: 'How we voted, and the progress of our dialogues with companies.' },
  { title: 'Towards 100% renewable power', categoryId: 'cat-responsible', everyMonths: 12, format: 'pdf', description: 'The yearly account of the energy transition in our portfolios.' },
  { title: 'Order execution policy', categoryId: 'cat-legal', everyMonths: 12, format: 'pdf', description: 'How we choose brokers and venues to get the best result for clients.' },
]

// prettier-ignore
export const CLIENT_SERIES: Series[] = [
  { title: 'Monthly investment report', categoryId: 'cat-reports', everyMonths: 1, format: 'pdf', description: 'Returns, positioning and risk for the month.' },
  { title: 'Quarterly board report', categoryId: 'cat-reports', everyMonths: 3, format: 'pdf', description: 'Results against the mandate, with our outlook and proposals for the board.' },
  { title: 'Holdings statement', categoryId: 'cat-statements', everyMonths: 1, format: 'xlsx', description: 'The positions held at the end of the month.' },
  { title: 'Management fee invoice', categoryId: 'cat-invoices', everyMonths: 3, format: 'pdf', description: 'The fee for the quarter, payable within 30 days.', isSensitive: true },
  { title: 'Guideline compliance statement', categoryId: 'cat-legal', everyMonths: 3, format: 'pdf', description: 'Our confirmation that the portfolio was checked against its investment guidelines.' },
  { title: 'Carbon footprint', categoryId: 'cat-responsible', everyMonths: 12, format: 'pdf', description: 'Financed emissions of the portfolio, against its benchmark.' },
]

/** Issued only to the largest client, whose history would otherwise run out after ten years. */
// prettier-ignore
export const EXTRA_SERIES: Series[] = ['Cash statement', 'Derivatives valuation', 'Collateral statement', 'Securities lending statement', 'Cost transparency statement'].map((title) => (
  { title, categoryId: 'cat-statements', everyMonths: 1, format: 'pdf', description: 'The position at the end of the month, reconciled with the custodian.' }
))
