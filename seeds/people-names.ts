import type { Faker } from '@faker-js/faker'
import { foldText } from '~shared/text'

// prettier-ignore
const GIVEN_NAMES = ['Anaïs', 'Björn', 'Carmen', 'Dirk', 'Eva', 'François', 'Giulia', 'Hélène', 'Iñigo', 'Jürgen', 'Katrin', 'Lars', 'Mei',
  'Noor', 'Olivier', 'Paolo', 'Quentin', 'Ruben', 'Søren', 'Thérèse', 'Ulrike', 'Valentina', 'Wei', 'Ximena', 'Yasmin', 'Zofia']
// prettier-ignore
const FAMILY_NAMES = ['Andersson', 'Bakker', 'Conti', 'De Smet', 'Eriksen', 'Fernández', 'García López', 'Hoffmann', 'Janssens', 'Kowalska',
  'Lefèvre', 'Müller', 'Núñez', "O'Brien", 'Peeters', 'Rossi', 'Schröder', 'Tan', 'van der Meer', 'Weiß', 'Østergaard', 'Lim', 'Moreau', 'Ricci']

export const CLIENT_JOB_TITLES = [
  'Trustee',
  'Investment Analyst',
  'Financial Controller',
  'Risk Manager',
  'Compliance Officer',
  'Board Secretary',
]

export interface PersonName {
  givenName: string
  familyName: string
}

/** Distinct names. At most 624. */
export function inventNames(faker: Faker, count: number): PersonName[] {
  const all = GIVEN_NAMES.flatMap((givenName) => FAMILY_NAMES.map((familyName) => ({ givenName, familyName })))
  return faker.helpers.shuffle(all).slice(0, count)
}

export function inventName({ helpers }: Faker): PersonName {
  return { givenName: helpers.arrayElement(GIVEN_NAMES), familyName: helpers.arrayElement(FAMILY_NAMES) }
}

function asciiLetters(text: string): string {
  return foldText(text).replace(/[^a-z]/g, '')
}

export function emailAddress({ givenName, familyName }: PersonName, domain: string): string {
  return `${asciiLetters(givenName)}.${asciiLetters(familyName)}@${domain}`
}

/** In the letters a to z. A name in another script has none, and is called `client`. */
export function lastWord(name: string): string {
  return name.split(' ').map(asciiLetters).findLast(Boolean) ?? 'client'
}

export function institutionDomain(name: string): string {
  return `${lastWord(name)}.example`
}

/** From the range that Ofcom keeps for fiction, so that nobody is ever rung. */
export function inventPhone(faker: Faker): string {
  return `+44 20 7946 0${faker.string.numeric(3)}`
}
