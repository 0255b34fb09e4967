import { and, eq, inArray } from 'drizzle-orm'
import type { linkedAccount, managedUsersApi } from '~contract/managed-users'
import type { Full } from '~contract/read'
import { folded } from '~db/queries'
import { accounts, memberships, type User, users } from '~db/schema/people'
import { salesforceContacts } from '~db/schema/salesforce'
import { checkNotShared, managedBy } from '~fake/access/managed-users'
import { inviteToPool, lookUpPoolUser } from '~fake/identity/directory'
import { cutOffSignIns } from '~fake/identity/sign-ins'
import type { AccountContext, Context, Handlers } from '~fake/world/context'
import { ApiError, badRequest, forbidden, found } from '~fake/world/errors'
import { fullName } from '~db/domain/names'
import { assignmentsOf } from './assignments'
import { changedFields, recordChange } from './changes'
import { link, roleOf, unlink } from './memberships'
import { listUsers, selectUsers } from './user-list'

const SALESFORCE_FIELDS = {
  givenName: 'name',
  middleName: 'name',
  familyName: 'name',
  jobTitle: 'job title',
  phone: 'phone number',
}

/** An unknown id gets the same refusal as a user of another region, so that neither reveals anything. */
function managed({ db, caller }: Context, userId: string): User {
  const user = db
    .select()
    .from(users)
    .where(and(eq(users.id, userId), managedBy(db, caller)))
    .get()
  if (!user) throw forbidden('This user does not exist, or is outside your regions')
  return user
}

function changeable(context: Context, userId: string): User {
  const user = managed(context, userId)
  checkNotShared(context.db, context.caller, userId)
  return user
}

function removable(context: Context, userId: string, verb: string): User {
  if (userId === context.caller.id) throw forbidden(`You cannot ${verb} yourself`)
  return changeable(context, userId)
}

function member(
  { db, account }: AccountContext,
  userId: string,
): { user: User; role: Full<typeof linkedAccount>['externalRole'] } {
  const role = found(roleOf(db, userId, account.id), 'User of this account')
  return { role, user: found(db.select().from(users).where(eq(users.id, userId)).get(), 'User') }
}

function accountsOf({ db }: Context, user: User): Full<typeof linkedAccount>[] {
  const { id, name, mandateCode, region } = accounts
  return db
    .select({ id, name, mandateCode, region, externalRole: memberships.role })
    .from(memberships)
    .innerJoin(accounts, eq(accounts.id, memberships.accountId))
    .where(eq(memberships.userId, user.id))
    .orderBy(folded(name))
    .all()
}

function recordInEveryAccount(context: Context, user: User, description: string): void {
  const linked = accountsOf(context, user).map(({ id }) => id)
  const assigned = assignmentsOf(context.db, user.id).map(({ clientAccountId }) => clientAccountId)
  for (const id of new Set([...linked, ...assigned])) recordChange(context, id, description)
}

export const managedUsersHandlers: Handlers<typeof managedUsersApi> = {
  listUsers,

  getUser(context, { body }) {
    const user = managed(context, body.userId)
    const all = accountsOf(context, user)
    const clientAccounts = all.filter(({ region }) => context.caller.regions.includes(region))
    return {
      ...found(selectUsers(context, eq(users.id, user.id))[0], 'User'),
      createdDate: user.createdAt,
      clientAccounts,
      totalAccessOutsideRegion: all.length - clientAccounts.length,
      assignments: user.isInternal
        ? assignmentsOf(context.db, user.id).filter(({ region }) => context.caller.regions.includes(region))
        : undefined,
    }
  },

  setUserStatus(context, { body: { userId, status } }) {
    const user = removable(context, userId, status)
    const enabled = status === 'enable'
    if (enabled === user.enabled) return {}
    context.db.update(users).set({ enabled }).where(eq(users.id, userId)).run()
    if (!enabled) cutOffSignIns(context.db, userId)
    recordInEveryAccount(context, user, `${enabled ? 'Enabled' : 'Disabled'} the user ${fullName(user)}`)
    return {}
  },

  resendInvitation(context, { body }) {
    const user = changeable(context, body.userId)
    if (!user.enabled) throw new ApiError(409, `${fullName(user)} is disabled. Enable them first.`)
    if (lookUpPoolUser(context.db, user.id)?.credentials.status !== 'FORCE_CHANGE_PASSWORD')
      throw new ApiError(409, `${fullName(user)} has already chosen a password, and can reset it on the sign-in page.`)
    inviteToPool(context, user)
    recordInEveryAccount(context, user, `Sent ${fullName(user)} a new invitation`)
    return {}
  },

  updateUserAccounts(context, { body }) {
    const { db, caller } = context
    const user = managed(context, body.userId)
    const wanted = new Map(
      body.clientAccounts.map(({ clientAccountId, externalRole }) => [clientAccountId, externalRole]),
    )
    if (wanted.size < body.clientAccounts.length) throw badRequest('An account is listed more than once')
    const inReach = db
      .select({ id: accounts.id })
      .from(accounts)
      .where(inArray(accounts.region, caller.regions))
      .all()
      .map(({ id }) => id)
    if ([...wanted.keys()].some((id) => !inReach.includes(id)))
      throw forbidden('An account does not exist, or is outside your regions')
    for (const { id } of accountsOf(context, user))
      if (inReach.includes(id) && !wanted.has(id)) unlink(context, user, id)
    for (const [id, role] of wanted) link(context, user, id, role)
    return {}
  },

  refreshUser(context, { body }) {
    const { db } = context
    const user = changeable(context, body.userId)
    const contact =
      user.salesforceId &&
      db.select().from(salesforceContacts).where(eq(salesforceContacts.id, user.salesforceId)).get()
    if (!contact) throw new ApiError(404, 'Unable to update information. User not found in Salesforce.')
    if (changedFields(SALESFORCE_FIELDS, user, contact).length === 0) return { status: 'UP_TO_DATE' }
    // Not the e-mail address: that is what the user signs in with.
    const { givenName, middleName, familyName, jobTitle, phone } = contact
    db.update(users).set({ givenName, middleName, familyName, jobTitle, phone }).where(eq(users.id, user.id)).run()
    recordInEveryAccount(context, user, `Refreshed the details of ${fullName(contact)} from Salesforce`)
    return { status: 'UPDATED' }
  },

  deleteUser(context, { body }) {
    const user = removable(context, body.userId, 'delete')
    recordInEveryAccount(context, user, `Deleted the user ${fullName(user)}`)
    for (const { clientAccountId, as } of assignmentsOf(context.db, user.id))
      recordChange(context, clientAccountId, `The account lost ${fullName(user)} as its ${as}`)
    context.db.delete(users).where(eq(users.id, user.id)).run()
    return {}
  },

  getExternalRole: (context, { body }) => ({ externalRole: member(context, body.userId).role }),

  setExternalRole(context, { body }) {
    link(context, member(context, body.userId).user, context.account.id, body.externalRole)
    return {}
  },
}
