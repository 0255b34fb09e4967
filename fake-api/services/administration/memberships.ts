// Every change to who belongs to an account passes through here, so that each is in its activity log.
import { and, eq, inArray, type SQL, sql } from 'drizzle-orm'
import type { ExternalRole } from '~contract/common'
import { addresses } from '~shared/paths'
import type { Db } from '~db/database'
import { accounts, memberships, type User, users } from '~db/schema/people'
import { lookUpPoolUser } from '~fake/identity/directory'
import type { Context } from '~fake/world/context'
import { fullName } from '~db/domain/names'
import { mailUser } from '../shared/client-mail'
import { recordChange } from './changes'

function linkOf(userId: string, accountId: string): SQL | undefined {
  return and(eq(memberships.userId, userId), eq(memberships.accountId, accountId))
}

export function roleOf(db: Db, userId: string, accountId: string): ExternalRole | undefined {
  return db.select().from(memberships).where(linkOf(userId, accountId)).get()?.role
}

/** Not a user who cannot sign in, nor one who has yet to follow their invitation. */
function tellOfAccess(context: Context, user: User, accountId: string): void {
  const { db, portalLink } = context
  if (!user.enabled || lookUpPoolUser(db, user.id)?.credentials.status === 'FORCE_CHANGE_PASSWORD') return
  const name = db.select().from(accounts).where(eq(accounts.id, accountId)).get()?.name
  const body = `You now have access to ${name} in the client portal. Sign in as usual at ${portalLink(addresses.dashboard(accountId))}`
  mailUser(context, user, `You now have access to ${name}`, body)
}

/** Links a user, or changes the role of one who is linked. Without a role, a link keeps its own and a new one is General. */
export function link(context: Context, user: User, accountId: string, role?: ExternalRole): void {
  const { db } = context
  const current = roleOf(db, user.id, accountId)
  if (!current) {
    const added = db.insert(memberships).values({ userId: user.id, accountId, role }).returning().get()
    recordChange(context, accountId, `Added ${fullName(user)} in the ${added.role} role`)
    tellOfAccess(context, user, accountId)
  } else if (role && role !== current) {
    db.update(memberships).set({ role }).where(linkOf(user.id, accountId)).run()
    recordChange(context, accountId, `Gave ${fullName(user)} the ${role} role`)
  }
}

/** For users who are about to lose this account. Without any, they would be open to the admins of every region. */
export function rememberRegion(db: Db, accountId: string, only?: User): void {
  const members = db.select({ id: memberships.userId }).from(memberships).where(eq(memberships.accountId, accountId))
  const region = db.select({ region: accounts.region }).from(accounts).where(eq(accounts.id, accountId))
  db.update(users)
    .set({ lastRegion: sql`${region}` })
    .where(and(inArray(users.id, members), only && eq(users.id, only.id)))
    .run()
}

export function unlink(context: Context, user: User, accountId: string): void {
  rememberRegion(context.db, accountId, user)
  const { changes } = context.db.delete(memberships).where(linkOf(user.id, accountId)).run()
  if (changes > 0) recordChange(context, accountId, `Removed ${fullName(user)} from the account`)
}
