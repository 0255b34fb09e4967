import type { AssetClass } from '~contract/portfolio/common'
import type { ImpactTerms } from '~db/schema/portfolio'

export interface Listing {
  name: string
  assetClass: AssetClass
  /** The start of its ISIN. */
  country: string
  /** When it could first be bought, if within the history. */
  monthsOld?: number
}

export interface BondListing extends Listing {
  coupon: number
  yearsLeft: number
  /** Over the discount rate, in calm markets. */
  spread: number
  counterparty?: string
  impact?: ImpactTerms
}

export interface PoolListing extends Listing {
  currency: string
  /** How strongly it follows the equity market. */
  beta: number
  /** The monthly standard deviation of what it does by itself. */
  ownRisk: number
  payout: number
  rating?: string
}

const MILLION = 100_000_000

const government = (name: string, country: string, coupon: number, yearsLeft: number): BondListing => ({
  name,
  country,
  coupon,
  yearsLeft,
  assetClass: 'Liability matching',
  spread: 0,
})

const corporate = (name: string, coupon: number, yearsLeft: number, spread: number): BondListing => ({
  name,
  coupon,
  yearsLeft,
  spread,
  country: 'XS',
  assetClass: 'Corporate bonds',
})

const labelled = (name: string, coupon: number, yearsLeft: number, impact: ImpactTerms): BondListing => ({
  name,
  coupon,
  yearsLeft,
  impact,
  country: 'XS',
  assetClass: 'Impact bonds',
  spread: 0.005,
})

const swap = (counterparty: string, coupon: number, yearsLeft: number, monthsOld?: number): BondListing => ({
  name: 'Receiver swap',
  counterparty,
  coupon,
  yearsLeft,
  monthsOld,
  country: 'EZ',
  assetClass: 'Liability matching',
  spread: 0,
})

// prettier-ignore
export const BONDS: BondListing[] = [
  government('Noordland State Treasury', 'NL', 0.0275, 21),
  government('Rheinmark Finance Agency', 'DE', 0.025, 28),
  government('Trésor de Valcôte', 'FR', 0.0175, 14),
  government('Alpenmark Treasury', 'AT', 0.0225, 18),
  government('Järvimaa State Loan', 'FI', 0.015, 9),
  government('Meuseland Debt Agency', 'BE', 0.02, 4),
  corporate('Brightwater Utilities', 0.02875, 7, 0.009),
  corporate('Müller-Hanstedt Chemie', 0.0325, 5, 0.012),
  corporate('Télécom Aurélien', 0.035, 8, 0.013),
  corporate('Kestrel & Finch Logistics', 0.0375, 3, 0.016),
  corporate('Norrsken Kraftnät', 0.025, 11, 0.008),
  corporate('Alimentos Peñalara', 0.03125, 4, 0.011),
  labelled('Zeewind Offshore Green', 0.02125, 9, { label: 'Green', issueSize: 1000 * MILLION, reportedCo2: 612_000,
    useOfProceeds: { 'Renewable energy': 0.9, 'Energy efficiency': 0.1 } }),
  labelled('Réseau Ferré Lumière Green', 0.01875, 13, { label: 'Green', issueSize: 1500 * MILLION, reportedCo2: 348_000,
    useOfProceeds: { 'Clean transport': 0.85, 'Energy efficiency': 0.15 } }),
  labelled('Deltakering Water Green', 0.02375, 16, { label: 'Green', issueSize: 750 * MILLION, reportedCo2: 94_500,
    useOfProceeds: { 'Water management': 0.75, 'Renewable energy': 0.25 } }),
  labelled('Woonhaven Housing Social', 0.0225, 7, { label: 'Social', issueSize: 600 * MILLION, reportedCo2: 18_200,
    useOfProceeds: { 'Affordable housing': 0.8, 'Energy efficiency': 0.2 } }),
  labelled('Cura Comune Health Social', 0.02625, 5, { label: 'Social', issueSize: 500 * MILLION, reportedCo2: null,
    useOfProceeds: { 'Health and education': 1 } }),
  labelled('Región Solaria Sustainability', 0.0275, 10, { label: 'Sustainability', issueSize: 800 * MILLION, reportedCo2: 141_000,
    useOfProceeds: { 'Renewable energy': 0.35, 'Clean transport': 0.25, 'Affordable housing': 0.2, 'Health and education': 0.2 } }),
  // The older swaps date from the years of low rates, so the account now owes on them and must post collateral.
  swap('Aldermoor Bank', 0.0125, 24),
  swap('Banque Castellane', 0.01375, 33),
  swap('Hansewerth Kreditbank', 0.015, 17),
  swap('Northgate Clearing', 0.02875, 38, 20),
]

const equities = (region: string, currency: string, beta: number, payout: number): PoolListing => ({
  name: `${region} Equity Pool`,
  currency,
  beta,
  payout,
  ownRisk: 0.014,
  country: 'LU',
  assetClass: 'Equities',
})

const property = (name: string, currency: string): PoolListing => ({
  name,
  currency,
  beta: 0.45,
  payout: 0.035,
  ownRisk: 0.012,
  country: 'NL',
  assetClass: 'Real estate',
})

const credit = (name: string, rating: string, payout: number, monthsOld?: number): PoolListing => ({
  name,
  rating,
  payout,
  monthsOld,
  currency: 'EUR',
  beta: payout * 1.6,
  ownRisk: 0.003,
  country: 'LU',
  assetClass: 'Alternative credit',
})

export const POOLS: PoolListing[] = [
  equities('European', 'EUR', 1, 0.028),
  equities('North American', 'USD', 1.05, 0.015),
  equities('Global Sustainable', 'EUR', 0.95, 0.019),
  equities('Emerging Markets', 'USD', 1.1, 0.024),
  equities('United Kingdom', 'GBP', 0.85, 0.035),
  equities('Swiss', 'CHF', 0.8, 0.026),
  equities('European Small Cap', 'EUR', 1.15, 0.02),
  property('Dutch Residential Property Pool', 'EUR'),
  property('European Logistics Property Pool', 'EUR'),
  property('Global Listed Property Pool', 'USD'),
  credit('Dutch Residential Mortgages I', 'AA', 0.031),
  credit('European Direct Lending II', 'B', 0.078),
  credit('Infrastructure Debt III', 'BBB', 0.046, 88),
  credit('Commercial Property Loans II', 'BBB', 0.052, 62),
  credit('Export Finance Loans I', 'A', 0.039, 38),
  credit('Senior Corporate Loans IV', 'BB', 0.064, 15),
]
