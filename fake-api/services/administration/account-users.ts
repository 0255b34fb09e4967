import { eq, inArray } from 'drizzle-orm'
import type { managedAccountsApi } from '~contract/managed-accounts'
import type { ChosenContacts } from '~contract/salesforce'
import { type Account, memberships, type User, users } from '~db/schema/people'
import type { DirectoryContact } from '~db/schema/salesforce'
import type { Context, Handler } from '~fake/world/context'
import { badRequest } from '~fake/world/errors'
import { inviteToPool } from '~fake/identity/directory'
import { link, unlink } from './memberships'
import { contactsOf } from './salesforce'
import { selectUsers } from './user-list'

function invite(context: Context, contact: DirectoryContact): User {
  const user = context.db
    .insert(users)
    .values({ ...contact, id: context.nextId('usr'), salesforceId: contact.id, createdAt: context.clock.instant() })
    .returning()
    .get()
  inviteToPool(context, user)
  return user
}

/** A contact who already is a user keeps their password, and stays disabled if they are. */
export function addContacts(context: Context, account: Account, chosen: ChosenContacts): void {
  if (new Set(chosen.map(({ contactId }) => contactId)).size < chosen.length)
    throw badRequest('A contact is listed more than once')
  const contacts = contactsOf(context.db, account.salesforceId)
  for (const { contactId, externalRole } of chosen) {
    const known = contacts.find(({ contact }) => contact.id === contactId)
    if (!known) throw badRequest(`${contactId} is not a contact of this account in Salesforce`)
    link(context, known.user ?? invite(context, known.contact), account.id, externalRole)
  }
}

export const listAccountUsers: Handler<typeof managedAccountsApi.listAccountUsers> = (context) => {
  const links = context.db.select().from(memberships).where(eq(memberships.accountId, context.account.id)).all()
  const roles = new Map(links.map(({ userId, role }) => [userId, role]))
  return selectUsers(context, inArray(users.id, [...roles.keys()])).map((user) => ({
    ...user,
    externalRole: roles.get(user.userId) ?? 'General',
  }))
}

export const updateAccountUsers: Handler<typeof managedAccountsApi.updateAccountUsers> = (context, { body }) => {
  const { db, account } = context
  for (const user of db.select().from(users).where(inArray(users.id, body.removeUserIds)).all())
    unlink(context, user, account.id)
  addContacts(context, account, body.add)
  return {}
}
