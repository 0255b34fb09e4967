import { insertAll } from '~db/queries'
import { accounts, memberships, users } from '~db/schema/people'
import {
  type DirectoryAccount,
  type DirectoryContact,
  salesforceAccounts,
  salesforceContacts,
  salesforceRelations,
} from '~db/schema/salesforce'
import type { SeedContext } from '../context'
import { CLIENT_JOB_TITLES, emailAddress, institutionDomain, inventPhone } from '../people-names'
import { ACCOUNT_IDS, personaId } from '../personas'
import { type Newcomer, NEWCOMER_FAMILY_NAMES, NEWCOMER_GIVEN_NAMES, PENSION_NEWCOMER, PROSPECTS } from './prospects'

// Where Salesforce differs from the portal, so that a refresh has each outcome. Null is a record that it no longer has.
const ACCOUNT_DIFFERENCES: Record<string, Partial<DirectoryAccount> | null> = {
  [ACCOUNT_IDS.stiftung]: { name: 'Familienstiftung Grünwaldtal' },
  [ACCOUNT_IDS.nordic]: null,
}
const USER_DIFFERENCES: Record<string, Partial<DirectoryContact> | null> = {
  [personaId('financial@pension.example')]: { familyName: 'Brouwer-Smeets', jobTitle: 'Head of Finance' },
  [personaId('disabled@pension.example')]: null,
}

/** The Salesforce records of the portal's rows, by portal id. */
function mirror<Row extends { id: string; salesforceId: string | null }>(
  rows: Row[],
  differences: Record<string, Partial<NoInfer<Row>> | null>,
): Map<string, Row> {
  return new Map(
    rows.flatMap((row) => {
      const difference = differences[row.id]
      return difference === null || !row.salesforceId ? [] : [[row.id, { ...row, ...difference, id: row.salesforceId }]]
    }),
  )
}

export function seedDirectory({ db, faker }: SeedContext): void {
  const clients = mirror(db.select().from(accounts).orderBy(accounts.id).all(), ACCOUNT_DIFFERENCES)
  const people = mirror(db.select().from(users).orderBy(users.id).all(), USER_DIFFERENCES)
  const relations = db
    .select()
    .from(memberships)
    .all()
    .flatMap((link) => {
      const [account, contact] = [clients.get(link.accountId), people.get(link.userId)]
      return account && contact && !contact.isInternal ? { accountId: account.id, contactId: contact.id } : []
    })

  const newcomers: (typeof salesforceContacts.$inferInsert)[] = []
  function addNewcomer(account: DirectoryAccount, person: Newcomer & { email?: string }): void {
    const id = `003CONTACT${String(newcomers.length + 1).padStart(8, '0')}`
    const email = person.email ?? emailAddress(person, institutionDomain(account.name))
    newcomers.push({ ...person, id, email, phone: inventPhone(faker), isAltis: account.accountType === 'Wholesale' })
    relations.push({ accountId: account.id, contactId: id })
  }
  for (const prospect of PROSPECTS) for (const person of prospect.contacts) addNewcomer(prospect, person)
  for (const [portalId, account] of clients) {
    if (portalId === ACCOUNT_IDS.pension) addNewcomer(account, PENSION_NEWCOMER)
    for (const familyName of faker.helpers.arrayElements(NEWCOMER_FAMILY_NAMES, 2)) {
      const givenName = faker.helpers.arrayElement(NEWCOMER_GIVEN_NAMES)
      addNewcomer(account, { givenName, familyName, jobTitle: faker.helpers.arrayElement(CLIENT_JOB_TITLES) })
    }
  }

  insertAll(db, salesforceAccounts, [...clients.values(), ...PROSPECTS])
  insertAll(db, salesforceContacts, [...people.values(), ...newcomers])
  insertAll(db, salesforceRelations, relations)
}
