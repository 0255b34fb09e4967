import { eq } from 'drizzle-orm'
import { REGIONS } from '~contract/common'
import { addDays, startOfDay } from '~db/domain/dates'
import { passwordKey } from '~db/domain/password'
import { insertAll } from '~db/queries'
import { credentials } from '~db/schema/identity'
import { type Account, accounts, memberships, users } from '~db/schema/people'
import type { SeedContext } from './context'
import { CLIENT_JOB_TITLES, emailAddress, institutionDomain, inventNames, inventPhone } from './people-names'
import {
  ACCOUNT_IDS,
  COMPANY_DOMAIN,
  MANAGER_ID,
  PASSWORD_AGE_DAYS,
  type Persona,
  PERSONA_PASSWORD,
  personaId,
  PERSONAS,
} from './personas'

export type UserSeed = Omit<Persona, 'description'> & { id: string; salesforceId?: string }

const USERS_PER_MANAGER = 15

function inventUsers(
  { faker, sizes }: SeedContext,
  allAccounts: Account[],
): { managers: UserSeed[]; clients: UserSeed[] } {
  const names = inventNames(faker, sizes.users - PERSONAS.length)
  const managers = names.splice(0, sizes.users / USERS_PER_MANAGER).map((name) => ({
    ...name,
    id: faker.string.uuid(),
    email: emailAddress(name, COMPANY_DOMAIN),
    jobTitle: 'Relationship Manager',
    regions: faker.helpers.arrayElements(REGIONS, 3),
  }))
  // Each account gets one user before any gets a second.
  const clients = names.map((name, index): UserSeed => {
    const account = allAccounts[index] ?? faker.helpers.arrayElement(allAccounts)
    return {
      ...name,
      id: faker.string.uuid(),
      email: emailAddress(name, institutionDomain(account.name)),
      jobTitle: faker.helpers.arrayElement(CLIENT_JOB_TITLES),
      accounts: [account.id],
      role: faker.datatype.boolean(0.15) ? 'Financial' : 'General',
      flags: account.accountType === 'Wholesale' ? { isAltis: true } : {},
    }
  })
  return { managers, clients }
}

/** Lets a user sign in with the personas' password. */
export function credentialsOf(
  { faker, today }: SeedContext,
  user: Pick<UserSeed, 'id' | 'passwordAgeDays' | 'mustChoosePassword'>,
): typeof credentials.$inferInsert {
  const { id, passwordAgeDays = PASSWORD_AGE_DAYS, mustChoosePassword } = user
  const salt = faker.string.hexadecimal({ length: 32, prefix: '', casing: 'lower' })
  return {
    userId: id,
    salt,
    passwordKey: passwordKey(id, PERSONA_PASSWORD, salt),
    status: mustChoosePassword ? 'FORCE_CHANGE_PASSWORD' : 'CONFIRMED',
    passwordUpdatedAt: mustChoosePassword ? null : startOfDay(addDays(today, -passwordAgeDays)),
  }
}

export function storeUsers(context: SeedContext, seeds: UserSeed[]): (typeof users.$inferInsert)[] {
  const { db, faker, today } = context
  const daysAgo = (min: number, max: number): string => startOfDay(addDays(today, -faker.number.int({ min, max })))
  const rows = seeds.map(
    ({ id, email, givenName, familyName, jobTitle, regions = [], flags, mustChoosePassword, salesforceId }) => ({
      id,
      email,
      givenName,
      familyName,
      jobTitle,
      isInternal: email.endsWith(`@${COMPANY_DOMAIN}`),
      ...flags,
      regions: [...regions],
      phone: inventPhone(faker),
      salesforceId: salesforceId ?? `003${faker.string.alphanumeric(15)}`,
      createdAt: mustChoosePassword ? daysAgo(1, 1) : daysAgo(120, 1400),
      lastSignInAt: mustChoosePassword ? null : daysAgo(1, 10),
    }),
  )
  insertAll(db, users, rows)
  insertAll(
    db,
    credentials,
    seeds.map((user) => credentialsOf(context, user)),
  )
  insertAll(
    db,
    memberships,
    seeds.flatMap(({ id, accounts: accountIds = [], role }) =>
      accountIds.map((accountId) => ({ userId: id, accountId, role })),
    ),
  )
  return rows
}

export function seedUsers(context: SeedContext): void {
  const { db, faker } = context
  const allAccounts = db.select().from(accounts).orderBy(accounts.id).all()
  const { managers, clients } = inventUsers(context, allAccounts)
  const personas = PERSONAS.map((persona) => ({ ...persona, id: personaId(persona.email) }))
  storeUsers(context, [...personas, ...managers, ...clients])
  for (const { id } of allAccounts) {
    const relationshipManagerId = id === ACCOUNT_IDS.pension ? MANAGER_ID : faker.helpers.arrayElement(managers).id
    db.update(accounts).set({ relationshipManagerId }).where(eq(accounts.id, id)).run()
  }
}
