export type Weights = Record<string, number>

export interface Strategy {
  name: string
  assetClass: 'Equity' | 'Fixed income' | 'Multi-asset' | 'Alternatives'
  category: string
  subCategory: string
  invests: string
  /** How strongly its benchmark follows the equity, interest-rate and credit markets. */
  loadings: [equity: number, rates: number, credit: number]
  /** The yearly volatility that is the benchmark's own. */
  ownRisk: number
  /** The ongoing charges of the institutional share class. */
  fee: number
  lookthrough: Record<string, Weights>
}

const WORLD = { 'North America': 58, Eurozone: 14, 'Rest of Europe': 10, Japan: 7, 'Asia Pacific': 6 }
const EUROPE = { France: 22, Germany: 19, 'United Kingdom': 17, Switzerland: 12, Netherlands: 10, Spain: 7, Italy: 7 }
const EUROZONE = { France: 24, Germany: 22, Italy: 17, Spain: 14, Netherlands: 10, Belgium: 6, Austria: 4 }
const EMERGING = { 'Emerging Asia': 52, 'Latin America': 20, 'Middle East': 11, 'Emerging Europe': 8, Africa: 6 }
const INDUSTRIES = {
  Technology: 22,
  Financials: 17,
  Industrials: 15,
  'Health care': 13,
  Consumer: 14,
  Communication: 7,
  Materials: 5,
  Utilities: 4,
}
const BORROWERS = { Financials: 30, Industrials: 20, Consumer: 17, Utilities: 12, Communication: 10, 'Real estate': 6 }
const PRIME = { AAA: 28, AA: 35, A: 18, BBB: 17 }
const INVESTMENT_GRADE = { AAA: 3, AA: 11, A: 39, BBB: 44 }
const HIGH_YIELD = { BBB: 5, BB: 50, B: 34, 'CCC and below': 8 }
const MATURITIES = { 'Under 3 years': 24, '3 to 5 years': 26, '5 to 10 years': 32, 'Over 10 years': 16 }
const SIZES = { 'Large cap': 68, 'Mid cap': 23, 'Small cap': 7 }

const shares = (Region: Weights, Size: Weights = SIZES): Strategy['lookthrough'] => ({
  Sector: INDUSTRIES,
  Region,
  Size,
})
const bonds = (Region: Weights, Rating: Weights): Strategy['lookthrough'] => ({ Rating, Region, Maturity: MATURITIES })
const mix = (Equities: number): Strategy['lookthrough'] => ({
  'Asset class': { Equities, 'Government bonds': (100 - Equities) * 0.55, 'Corporate bonds': (100 - Equities) * 0.45 },
  Region: WORLD,
})

// prettier-ignore
export const STRATEGIES: Strategy[] = [
  { name: 'Global Equity', assetClass: 'Equity', category: 'Developed markets', subCategory: 'Global large cap',
    invests: 'shares of companies in developed markets', loadings: [1, 0, 0], ownRisk: 0.02, fee: 0.006, lookthrough: shares(WORLD) },
  { name: 'Euro Credit', assetClass: 'Fixed income', category: 'Corporate bonds', subCategory: 'Investment grade',
    invests: 'investment-grade corporate bonds in euros', loadings: [0.04, 0.65, 0.45], ownRisk: 0.006, fee: 0.004, lookthrough: { ...bonds(EUROZONE, INVESTMENT_GRADE), Sector: BORROWERS } },
  { name: 'Balanced Allocation', assetClass: 'Multi-asset', category: 'Allocation', subCategory: 'Moderate risk',
    invests: 'an even mix of shares and bonds', loadings: [0.5, 0.4, 0.15], ownRisk: 0.01, fee: 0.0055, lookthrough: mix(50) },
  { name: 'Emerging Markets Equity', assetClass: 'Equity', category: 'Emerging markets', subCategory: 'Global emerging',
    invests: 'shares of companies in emerging markets', loadings: [0.9, 0, 0.3], ownRisk: 0.1, fee: 0.0085, lookthrough: shares(EMERGING) },
  { name: 'Euro Government Bond', assetClass: 'Fixed income', category: 'Government bonds', subCategory: 'Eurozone',
    invests: 'bonds of eurozone governments', loadings: [0, 1, 0], ownRisk: 0.005, fee: 0.0028, lookthrough: bonds(EUROZONE, PRIME) },
  { name: 'Global High Yield', assetClass: 'Fixed income', category: 'Corporate bonds', subCategory: 'High yield',
    invests: 'corporate bonds rated below investment grade', loadings: [0.2, 0.25, 1], ownRisk: 0.015, fee: 0.0062, lookthrough: { ...bonds(WORLD, HIGH_YIELD), Sector: BORROWERS } },
  { name: 'European Real Estate', assetClass: 'Alternatives', category: 'Real assets', subCategory: 'Listed real estate',
    invests: 'listed European property companies', loadings: [0.75, 0.7, 0.2], ownRisk: 0.08, fee: 0.0075, lookthrough: { Sector: { Residential: 30, Logistics: 26, Offices: 20, Retail: 15, 'Health care': 7 }, Region: EUROPE } },
  { name: 'European Equity', assetClass: 'Equity', category: 'Developed markets', subCategory: 'European large cap',
    invests: 'shares of European companies', loadings: [0.95, 0, 0], ownRisk: 0.05, fee: 0.0058, lookthrough: shares(EUROPE) },
  { name: 'Öresund Small Cap Equity', assetClass: 'Equity', category: 'Developed markets', subCategory: 'Nordic small cap',
    invests: 'shares of smaller Swedish and Danish companies', loadings: [1.15, 0, 0.1], ownRisk: 0.08, fee: 0.009, lookthrough: shares({ Sweden: 62, Denmark: 36 }, { 'Mid cap': 27, 'Small cap': 71 }) },
  { name: 'Emerging Markets Debt', assetClass: 'Fixed income', category: 'Government bonds', subCategory: 'Hard currency',
    invests: 'hard-currency bonds of emerging countries', loadings: [0.15, 0.6, 0.8], ownRisk: 0.03, fee: 0.007, lookthrough: bonds(EMERGING, { A: 16, BBB: 33, BB: 27, B: 21 }) },
  { name: 'North American Equity', assetClass: 'Equity', category: 'Developed markets', subCategory: 'North American large cap',
    invests: 'shares of North American companies', loadings: [1.08, 0, 0], ownRisk: 0.04, fee: 0.0055, lookthrough: shares({ 'United States': 92, Canada: 6 }) },
  { name: 'Euro Short Duration Bond', assetClass: 'Fixed income', category: 'Corporate bonds', subCategory: 'Short duration',
    invests: 'euro bonds that mature within five years', loadings: [0, 0.25, 0.15], ownRisk: 0.003, fee: 0.0024, lookthrough: { ...bonds(EUROZONE, INVESTMENT_GRADE), Maturity: { 'Under 3 years': 78, '3 to 5 years': 20 } } },
  { name: 'Defensive Allocation', assetClass: 'Multi-asset', category: 'Allocation', subCategory: 'Low risk',
    invests: 'bonds, with about a quarter in shares', loadings: [0.25, 0.6, 0.2], ownRisk: 0.008, fee: 0.0048, lookthrough: mix(25) },
  { name: 'Global Infrastructure', assetClass: 'Alternatives', category: 'Real assets', subCategory: 'Listed infrastructure',
    invests: 'listed owners of networks, ports and power plants', loadings: [0.65, 0.35, 0.1], ownRisk: 0.06, fee: 0.0078, lookthrough: { Sector: { Utilities: 44, Transport: 27, Energy: 15, Communication: 12 }, Region: WORLD } },
  { name: 'Japanese Equity', assetClass: 'Equity', category: 'Developed markets', subCategory: 'Japanese all cap',
    invests: 'shares of Japanese companies', loadings: [0.8, 0, 0], ownRisk: 0.09, fee: 0.0068, lookthrough: shares({ Japan: 98 }) },
  { name: 'European Senior Loans', assetClass: 'Alternatives', category: 'Private credit', subCategory: 'Senior secured loans',
    invests: 'floating-rate secured loans to European companies', loadings: [0.08, 0, 0.8], ownRisk: 0.012, fee: 0.008, lookthrough: { Rating: HIGH_YIELD, Region: EUROPE, Sector: BORROWERS } },
]

export const benchmarkName = ({ name }: Strategy): string => `${name} Reference Index`
