import type { Faker } from '@faker-js/faker'
import type { Region } from '~contract/common'

export const ACCOUNT_TYPES = ['Pension fund', 'Insurer', 'Foundation', 'Wholesale'] as const
export type AccountType = (typeof ACCOUNT_TYPES)[number]

export interface Institution {
  name: string
  accountType: AccountType
  region: Region
  country: string
}

/** Countries, each with the words that its institutions' names start with. */
const MARKETS: [Region, string, Record<Exclude<AccountType, 'Wholesale'>, string>][] = [
  ['NL', 'NL', { 'Pension fund': 'Pensioenfonds', Insurer: 'Onderlinge', Foundation: 'Stichting' }],
  ['ES', 'ES', { 'Pension fund': 'Fondo de Pensiones', Insurer: 'Mutualidad', Foundation: 'Fundación' }],
  ['ASIA', 'SG', { 'Pension fund': 'Provident Fund', Insurer: 'Mutual Life', Foundation: 'Endowment' }],
  ['NL', 'NL', { 'Pension fund': 'Bedrijfspensioenfonds', Insurer: 'Verzekeringen', Foundation: 'Fonds' }],
  ['LATAM', 'CL', { 'Pension fund': 'Caja de Previsión', Insurer: 'Seguros', Foundation: 'Corporación' }],
  ['DE', 'DE', { 'Pension fund': 'Pensionskasse', Insurer: 'Versicherungsverein', Foundation: 'Stiftung' }],
  ['FR', 'FR', { 'Pension fund': 'Caisse de Retraite', Insurer: 'Mutuelle', Foundation: 'Fondation' }],
  ['IT', 'IT', { 'Pension fund': 'Fondo Pensione', Insurer: 'Assicurazioni', Foundation: 'Fondazione' }],
  ['BE', 'BE', { 'Pension fund': 'Pensioenkas', Insurer: 'Assurances', Foundation: 'Instituut' }],
  ['LU', 'LU', { 'Pension fund': 'Fonds de Pension', Insurer: 'Réassurance', Foundation: 'Œuvre' }],
  ['NORDICS', 'DK', { 'Pension fund': 'Pensionskassen', Insurer: 'Forsikring', Foundation: 'Fonden' }],
  ['OTHER', 'CH', { 'Pension fund': 'Vorsorgestiftung', Insurer: 'Rückversicherung', Foundation: 'Förderfonds' }],
]

// Joined at random, these make names that sound like places and belong to nobody.
const NAME_STARTS = [
  'Alder',
  'Bel',
  'Cor',
  'Dren',
  'Esk',
  'Fal',
  'Gal',
  'Hol',
  'Isen',
  'Kel',
  'Lor',
  'Mer',
  'Nor',
  'Orv',
  'Ros',
  'Sel',
  'Tal',
  'Vel',
]
const NAME_ENDS = ['avia', 'brink', 'dane', 'essa', 'holt', 'imar', 'mont', 'ovar', 'stede', 'vane', 'wick', 'yria']

export function inventInstitution({ helpers }: Faker, region: Region, accountType: AccountType): Institution {
  const [, country, forms] = helpers.arrayElement(MARKETS.filter(([known]) => known === region))
  const form = accountType === 'Wholesale' ? 'Bank' : forms[accountType]
  const place = helpers.arrayElement(NAME_STARTS) + helpers.arrayElement(NAME_ENDS)
  return { name: `${form} ${place}`, accountType, region, country }
}

/** Invented institutions with distinct names, spread over all regions. At most 216. */
export function inventInstitutions(faker: Faker, count: number): Institution[] {
  const places = faker.helpers.shuffle(NAME_STARTS.flatMap((start) => NAME_ENDS.map((end) => start + end)))
  const markets = Array.from({ length: Math.ceil(count / MARKETS.length) }, () => MARKETS).flat()
  return markets.slice(0, count).map(([region, country, forms], index) => {
    const accountType = faker.helpers.arrayElement(['Pension fund', 'Pension fund', 'Insurer', 'Foundation'] as const)
    return { name: `${forms[accountType]} ${places[index]}`, accountType, region, country }
  })
}
