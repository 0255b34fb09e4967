import type { DirectoryAccount } from '~db/schema/salesforce'
import type { PersonName } from '../people-names'

export type Newcomer = PersonName & { jobTitle: string }

export interface Prospect extends DirectoryAccount {
  contacts: Newcomer[]
}

const person = (givenName: string, familyName: string, jobTitle: string): Newcomer => ({
  givenName,
  familyName,
  jobTitle,
})

/** In Salesforce but not yet in the portal. They are the same in every profile and for every seed. */
// prettier-ignore
export const PROSPECTS: Prospect[] = [
  { id: '001PROSPECT0000001', name: 'Pensioenfonds Duinrand', accountType: 'Pension fund', region: 'NL', country: 'NL',
    contacts: [person('Marijke', 'Terpstra', 'Director'), person('Bram', 'Oosterhuis', 'Financial Controller'), person('Ayşe', 'Yılmaz', 'Trustee')] },
  { id: '001PROSPECT0000002', name: 'Mutualidad Sierra Albarín', accountType: 'Insurer', region: 'ES', country: 'ES',
    contacts: [person('Begoña', 'Aranda', 'Chief Investment Officer'), person('Raúl', 'Montalbán', 'Risk Manager')] },
  { id: '001PROSPECT0000003', name: 'Fondazione Montelvano', accountType: 'Foundation', region: 'IT', country: 'IT',
    contacts: [person('Chiara', 'Bellandi', 'Secretary General'), person('Matteo', 'Sartori', 'Treasurer')] },
  { id: '001PROSPECT0000004', name: 'Versorgungswerk Lindenhöhe', accountType: 'Pension fund', region: 'DE', country: 'DE',
    contacts: [person('Annika', 'Rößler', 'Head of Investments'), person('Tobias', 'Kranich', 'Compliance Officer')] },
  { id: '001PROSPECT0000005', name: 'Banque Clairvallon', accountType: 'Wholesale', region: 'LU', country: 'LU',
    contacts: [person('Maëlle', 'Thill', 'Fund Selector')] },
  { id: '001PROSPECT0000006', name: 'Stichting Veldzoom', accountType: 'Foundation', region: 'NL', country: 'NL', contacts: [] },
]

/** A contact of the pension account who is not yet a user. */
export const PENSION_NEWCOMER = {
  ...person('Lotte', 'Hendriks', 'Board Secretary'),
  email: 'lotte.hendriks@pension.example',
}

// None is among the users' family names, so a newcomer never has a user's address.
export const NEWCOMER_FAMILY_NAMES = [
  'Aalto',
  'Brandão',
  'Delacroix',
  'Engström',
  'Haddad',
  'Marchetti',
  'Novák',
  'Verhoeven',
]
export const NEWCOMER_GIVEN_NAMES = ['Agnès', 'Casper', 'Inês', 'Jonas', 'Leila', 'Mikael', 'Nadia', 'Stefan']
