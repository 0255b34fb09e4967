import * as z from 'zod'
import { acknowledgement, calendarDate, downloadLink, id, paging, rows, searchTerm, sortType, webUrl } from './common'
import { defineApi, STATED_PATH } from './endpoint'
import { alsoNamed, essential } from './marks'
import type { Read } from './read'
import { LOG_READS } from './staleness'
import { amount, currency, fraction, month } from './units'

const FUNDS = '/csp-funds-api/v1'

/** For My funds and for a watchlist. */
export const MAX_FUNDS_PER_LIST = 200
export const MAX_SCORE = 5

export const PERIODS = ['3M', '1Y', '3Y', '5Y'] as const
export type Period = (typeof PERIODS)[number]
export const PERIOD_MONTHS: Record<Period, number> = { '3M': 3, '1Y': 12, '3Y': 36, '5Y': 60 }

/** In the order in which they are shown. */
export const FUND_DOCUMENT_TYPES = [
  'FACT SHEET',
  'STRATEGY BRIEF',
  'ANNUAL REPORT',
  'COMMENTARY',
  'PROSPECTUS',
  'KIID',
  'PRIIPSKID',
  'PCR',
  'PCD',
  'WD',
  'PD',
] as const
export type FundDocumentType = (typeof FUND_DOCUMENT_TYPES)[number]

/** As people write it: in any letter case, with or without spaces and hyphens. */
export function normaliseIsin(typed: string): string {
  return typed.replace(/[\s-]/g, '').toUpperCase()
}

const isin = z.string().min(1).max(50).overwrite(normaliseIsin)
const figure = z.number().nullable()
const ratio = fraction.nullable()
/** In the share class's currency. */
const money = amount.nullable()

export const fundSortBy = z.enum(['assetClass', 'fundName'])
const fundSort = z.object({ sortBy: fundSortBy.default('assetClass'), sortType: sortType.default('asc') })
export type FundSort = z.output<typeof fundSort>

/** One share class of a fund. */
const fund = z.object({
  isin: essential(z.string()),
  fundName: essential(alsoNamed(['name'], z.string())),
  shareClass: z.string().toUpperCase(),
  assetClass: z.string(),
  category: z.string(),
  subCategory: z.string(),
  currency,
  ytd: ratio,
  /** Of the whole fund. */
  aum: money,
  nav: alsoNamed(['currentNav'], money),
  /** The date of every figure. */
  navDate: calendarDate,
  launchDate: calendarDate,
  leadPortfolioManager: z.string(),
  subFundUPI: z.string(),
})
export type Fund = Read<typeof fund>

const periodReturns = z.object({ cumulative: fraction, annualised: ratio })
const periodStatistics = periodReturns.extend({
  volatility: ratio,
  trackingError: ratio,
  sharpeRatio: figure,
  informationRatio: figure,
  worst3M: ratio,
  worst12M: ratio,
})

export const performance = z.object({
  /** Net monthly returns, oldest first. */
  series: z.array(
    z.object({
      month: essential(month),
      fund: fraction,
      benchmark: fraction,
      riskFree: fraction,
    }),
  ),
  /** Each ends at the series' last month, and is null when it is longer than the series. */
  periods: z.record(z.enum(PERIODS), periodStatistics.nullable()),
  benchmarkPeriods: z.record(z.enum(PERIODS), periodReturns.nullable()),
  calendarYears: z.array(z.object({ year: essential(z.int()), months: z.int(), fund: fraction, benchmark: fraction })),
})

export const lookthrough = z.object({
  type: essential(z.string()),
  items: z.array(z.object({ name: essential(z.string()), weight: fraction })),
})

export const fundDetails = fund.extend({
  objective: z.string(),
  ongoingCharges: ratio,
  shareClassTotalNetAssets: money,
  oneYearHighNav: money,
  oneYearLowNav: money,
  distributesIncome: z.boolean(),
  lastDividend: z.object({ amount, date: calendarDate }).nullable(),
  benchmark: z.string(),
  shareClassBenchmark: z.string(),
  performance,
  lookthroughTypes: z.array(lookthrough),
  opinion: z.string().nullable(),
  opinionDate: calendarDate.nullable(),
  score: figure,
  subscores: z.array(z.object({ name: essential(z.string()), score: z.number() })),
  strengths: z.array(z.string()),
  weaknesses: z.array(z.string()),
})
export type FundDetails = Read<typeof fundDetails>

/** The newest document of one type. */
const fundDocument = z.object({
  // Any text, so that a type which a real host adds later does not invalidate the whole reply.
  documentType: essential(z.string()),
  categoryName: z.string().nullable(),
  /** The editions of this type, the newest included. */
  totalCount: z.int(),
  publicationDate: calendarDate,
  url: webUrl,
})

export const sfdrInfo = z.object({
  article: z.int(),
  minimumSustainableInvestment: ratio,
  considersAdverseImpacts: z.boolean(),
})

export const masterlistFund = fund.extend({ ongoingCharges: ratio, score: figure, status: z.string() })
export type MasterlistFund = Read<typeof masterlistFund>

const ofAccount = z.object({ clientId: id })
const ofFund = z.object({ id: isin })
const memberCall = {
  method: 'POST',
  access: { kind: 'member', widgets: ['FUNDS_FAVORITES'] },
  provenance: STATED_PATH,
} as const
const altisCall = {
  method: 'POST',
  access: { kind: 'altis' },
  reads: true,
  provenance: STATED_PATH,
  body: ofAccount.partial(),
} as const

export const fundsApi = defineApi('funds', {
  listMyFunds: {
    ...memberCall,
    summary: "The account's own funds",
    path: `${FUNDS}/funds/client/getMyFunds`,
    reads: true,
    query: fundSort,
    body: ofAccount,
    reply: z.object({ data: rows(fund), location: z.string().nullish() }),
  },
  updateMyFunds: {
    ...memberCall,
    summary: "Replace the account's own funds",
    method: 'PATCH',
    path: `${FUNDS}/funds/client/my`,
    reads: false,
    stales: ['listMyFunds', ...LOG_READS],
    body: ofAccount.extend({ isinsToUpdate: z.array(isin).max(MAX_FUNDS_PER_LIST) }),
    reply: acknowledgement,
  },
  listAllFunds: {
    ...memberCall,
    summary: 'Search, filter and page every share class',
    path: '/csp-funds-api/v2/funds/client/all',
    reads: true,
    query: fundSort.extend({
      ...paging,
      search: searchTerm.optional(),
      assetClass: searchTerm.optional(),
      shareClass: searchTerm.optional(),
    }),
    body: ofAccount,
    reply: z.object({
      funds: rows(fund),
      total: z.int(),
      shareClasses: z.array(z.string()),
      assetClasses: z.array(z.string()),
    }),
  },
  listWatchlist: {
    ...memberCall,
    summary: "The caller's watchlist in this account",
    path: `${FUNDS}/funds/client/favourite`,
    reads: true,
    query: fundSort,
    body: ofAccount,
    reply: z.object({ data: rows(fund) }),
  },
  addFundFavourite: {
    ...memberCall,
    isRepeatable: true,
    summary: 'Add a fund to the watchlist',
    path: `${FUNDS}/fund-favourites/{id}`,
    reads: false,
    stales: ['listWatchlist'],
    params: ofFund,
    query: ofAccount,
    reply: acknowledgement,
  },
  removeFundFavourite: {
    ...memberCall,
    isRepeatable: true,
    summary: 'Remove a fund from the watchlist',
    path: `${FUNDS}/fund-favourites/{id}/removeFundFavourite`,
    reads: false,
    stales: ['listWatchlist'],
    params: ofFund,
    body: ofAccount,
    reply: acknowledgement,
  },
  getFundDetails: {
    ...memberCall,
    summary: "A share class's facts, performance, lookthrough and opinion",
    path: `${FUNDS}/funds/{id}/getFundDetails`,
    reads: true,
    params: ofFund,
    body: ofAccount,
    reply: fundDetails,
  },
  getLatestFundDocuments: {
    ...memberCall,
    summary: "A fund's newest document of each type, with a link that expires",
    path: `${FUNDS}/funds/{id}/documents/getLatestDocuments`,
    reads: true,
    params: ofFund,
    body: ofAccount,
    reply: z.array(fundDocument),
  },
  getSfdrArticle: {
    ...memberCall,
    summary: "A fund's classification under the SFDR",
    path: `${FUNDS}/funds/{id}/getSfdrArticle`,
    reads: true,
    params: ofFund,
    body: ofAccount.extend({ subFundUPI: id }),
    reply: z.object({ sfdrInfo }),
  },
  getWholesaleMasterlist: {
    ...altisCall,
    summary: 'The funds that are approved for wholesale distribution',
    path: `${FUNDS}/funds/client/altis-wholesale-masterlist`,
    reply: z.object({ funds: rows(masterlistFund) }),
  },
  getMasterlistFactsheet: {
    ...altisCall,
    summary: 'A link to the factsheet of a fund on the masterlist',
    path: `${FUNDS}/funds/client/altis-factsheets/{id}`,
    params: ofFund,
    reply: downloadLink,
  },
})
