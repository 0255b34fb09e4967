export const TAGS = {
  europe: ['Region', 'Europe'],
  'north-america': ['Region', 'North America'],
  asia: ['Region', 'Asia'],
  'emerging-markets': ['Region', 'Emerging markets'],
  climate: ['Responsible investing', 'Climate'],
  biodiversity: ['Responsible investing', 'Biodiversity'],
  stewardship: ['Responsible investing', 'Voting and engagement'],
  equities: ['Products', 'Equities'],
  'fixed-income': ['Products', 'Fixed income'],
  'alternative-credit': ['Products', 'Alternative credit'],
  'multi-asset': ['Products', 'Multi-asset'],
  outlook: ['Topic', 'Economic outlook'],
  pensions: ['Topic', 'Pensions'],
  regulation: ['Topic', 'Regulation'],
  risk: ['Topic', 'Risk management'],
} as const

export type Tag = keyof typeof TAGS
