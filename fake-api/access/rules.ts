import { and, eq } from 'drizzle-orm'
import type { Access, Endpoint } from '~contract/endpoint'
import type { RequestParts } from '~contract/url'
import type { Db } from '~db/database'
import { uploads } from '~db/schema/files'
import type { User } from '~db/schema/people'
import type { AccountAccess } from '~fake/world/context'
import { ApiError, forbidden } from '~fake/world/errors'
import { checkNotShared, mayManageUser } from './managed-users'
import { accountFieldOf, accountOfDocument, type Fields, namedAccountId } from './named-account'
import { isStaff, standingWith } from './standing'

/** The part of a rule that needs only the caller. It runs before validation, so that a refusal reveals nothing. */
export function checkRole(access: Access, caller: User): void {
  if (access.kind === 'admin' && !caller.isAdmin) throw forbidden()
  if (access.kind === 'altis' && !caller.isAltis && !caller.isAdmin) throw forbidden()
  if (access.kind === 'staff' && !isStaff(caller) && !(access.dealCaptain && caller.isInternal)) throw forbidden()
}

function checkAccount(access: Access, caller: User, account: AccountAccess | undefined): void {
  if (!account)
    throw access.kind === 'member' && access.refusal ? new ApiError(access.refusal, 'Unauthorized') : forbidden()
  const needsWidget = access.kind === 'member' && !(access.staffNeedNoWidget && account.callerIsStaff)
  if (needsWidget && access.widgets && !access.widgets.some((code) => account.widgets.includes(code))) {
    throw forbidden()
  }
  const actsAsCaptain = access.kind === 'staff' && access.dealCaptain && account.callerIsDealCaptain
  if ((access.kind === 'staff' || access.kind === 'admin') && !account.callerIsStaff && !actsAsCaptain)
    throw forbidden()
}

function needsNoAccount(access: Access & { kind: 'member' }, caller: User): boolean {
  return Boolean((access.staffNeedNoAccount && isStaff(caller)) || (access.internalNeedNoAccount && caller.isInternal))
}

/** The part of a rule that depends on what the request names. Returns the caller's standing with its account. */
export function checkRequest(
  db: Db,
  endpoint: Endpoint,
  caller: User,
  request: RequestParts,
): AccountAccess | undefined {
  const { access } = endpoint
  const { key = '', userId = '' } = (request.body ?? {}) as Fields
  if (access.kind === 'uploader') {
    const own = db
      .select()
      .from(uploads)
      .where(and(eq(uploads.key, key), eq(uploads.userId, caller.id)))
    if (!own.get()) throw forbidden()
  }
  if (access.kind === 'self-or-admin' && userId !== caller.id && !mayManageUser(db, caller, userId)) throw forbidden()
  if (access.kind === 'self-or-admin' && !endpoint.reads) checkNotShared(db, caller, userId)

  const onlyAsCaptain = access.kind === 'staff' && !isStaff(caller)
  const accountId = namedAccountId(request) ?? (onlyAsCaptain ? accountOfDocument(db, request) : undefined)
  if (accountId === undefined) {
    if (access.kind === 'member' && !needsNoAccount(access, caller))
      throw forbidden(`Name your account in ${accountFieldOf(endpoint)}`)
    if (onlyAsCaptain) throw forbidden()
    return undefined
  }
  const account = standingWith(db, caller, accountId)
  checkAccount(access, caller, account)
  return account
}
