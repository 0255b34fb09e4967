import { REGIONS } from '~contract/common'
import { fullName } from '~db/domain/names'
import { insertAll } from '~db/queries'
import { salesforceAccounts, salesforceContacts, salesforceRelations } from '~db/schema/salesforce'
import { CLIENT_JOB_TITLES, emailAddress, institutionDomain, inventName } from '../people-names'
import { COMPANY_DOMAIN, PERSONA_PASSWORD } from '../personas'
import { storeUsers, type UserSeed } from '../users'
import { accountFinder, type Builder, DataError, DEFAULT_ACCOUNT, listOf } from './context'

export const buildUsers: Builder<'user'> = (context, items) => {
  const { db, faker, serial } = context
  const findAccount = accountFinder(db)
  const contacts = db.select().from(salesforceContacts).all()
  const contactIds = new Map(contacts.map(({ email, id }) => [email, id]))

  const seeds = items.map(({ accountId, isAdmin, isContributor, isAltis, enabled, ...given }, index): UserSeed => {
    const isInternal = Boolean(isAdmin || isContributor || given.email?.endsWith(`@${COMPANY_DOMAIN}`))
    if (given.regions && !isInternal)
      throw new DataError('regions', "Only staff have regions. A client's are those of their accounts.")
    const accounts = listOf(accountId ?? (isInternal ? [] : DEFAULT_ACCOUNT)).map(findAccount)
    const name = inventName(faker)
    const domain = isInternal ? COMPANY_DOMAIN : institutionDomain(accounts[0]?.name ?? 'Prospect')
    return {
      id: faker.string.uuid(),
      ...name,
      email: emailAddress({ ...name, ...given }, domain).replace('@', `.${serial + index}@`),
      jobTitle: isInternal ? 'Client Services Officer' : faker.helpers.arrayElement(CLIENT_JOB_TITLES),
      regions: isInternal ? REGIONS : [],
      ...given,
      accounts: accounts.map(({ id }) => id),
      flags: { isInternal, isAdmin, isContributor, isAltis, enabled },
      salesforceId: contactIds.get(given.email ?? ''),
    }
  })
  const rows = storeUsers(context, seeds)

  // Salesforce knows them too, so that an admin's refresh finds them.
  const directory = db.select({ id: salesforceAccounts.id }).from(salesforceAccounts).all()
  const listed = new Set(directory.map(({ id }) => id))
  const newcomers = rows
    .map((row, index) => ({ ...row, id: row.salesforceId ?? row.id, accountIds: seeds[index]?.accounts ?? [] }))
    .filter(({ email }) => !contactIds.has(email))
  insertAll(db, salesforceContacts, newcomers)
  insertAll(
    db,
    salesforceRelations,
    newcomers.flatMap(({ id, isInternal, accountIds }) =>
      accountIds
        .map((accountId) => ({ contactId: id, accountId: findAccount(accountId).salesforceId ?? '' }))
        .filter(({ accountId }) => !isInternal && listed.has(accountId)),
    ),
  )
  return seeds.map((user) => ({
    id: user.id,
    email: user.email,
    name: fullName({ ...user, middleName: null }),
    password: PERSONA_PASSWORD,
  }))
}
