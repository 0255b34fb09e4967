import { and, eq } from 'drizzle-orm'
import type { Access } from '../../client/contract/endpoint'
import type { Db } from '../../db/database'
import { uploads } from '../../db/schema/files'
import type { User } from '../../db/schema/people'
import type { AccountAccess } from '../context'
import { ApiError, badRequest, forbidden } from '../errors'
import { mayManageUser } from './managed-users'
import { isStaff, standingWith } from './standing'

type Fields = Record<string, string | undefined>

export interface ValidatedRequest {
  query?: unknown
  body?: unknown
}

/** One identifier, under each of its wire names. */
const ACCOUNT_FIELDS = ['clientAccountId', 'clientId', 'portalAccountId']

function namedAccountId({ query = {}, body = {} }: ValidatedRequest): string | undefined {
  const ids = new Set([query, body].flatMap((part) => ACCOUNT_FIELDS.flatMap((field) => (part as Fields)[field] ?? [])))
  if (ids.size > 1) throw badRequest('The request names more than one account')
  return [...ids][0]
}

/** The part of a rule that needs only the caller. It runs before validation, so that a refusal reveals nothing. */
export function checkRole(access: Access, caller: User): void {
  if (access.kind === 'admin' && !caller.isAdmin) throw forbidden()
  if (access.kind === 'altis' && !caller.isAltis && !caller.isAdmin) throw forbidden()
  if (access.kind === 'staff' && !isStaff(caller) && !(access.dealCaptain && caller.isInternal)) throw forbidden()
}

function checkAccount(access: Access, caller: User, account: AccountAccess | undefined): void {
  if (!account)
    throw access.kind === 'member' && access.refusal ? new ApiError(access.refusal, 'Unauthorized') : forbidden()
  if (access.kind === 'member' && access.widgets && !access.widgets.some((code) => account.widgets.includes(code))) {
    throw forbidden()
  }
  const actsAsCaptain = access.kind === 'staff' && access.dealCaptain && account.callerIsDealCaptain
  if ((access.kind === 'staff' || access.kind === 'admin') && !account.callerIsStaff && !actsAsCaptain)
    throw forbidden()
}

/** The part of a rule that depends on what the request names. Returns the caller's standing with its account. */
export function checkRequest(
  db: Db,
  access: Access,
  caller: User,
  request: ValidatedRequest,
): AccountAccess | undefined {
  const { key = '', userId = '' } = (request.body ?? {}) as Fields
  if (access.kind === 'uploader') {
    const own = db
      .select()
      .from(uploads)
      .where(and(eq(uploads.key, key), eq(uploads.userId, caller.id)))
    if (!own.get()) throw forbidden()
  }
  if (access.kind === 'self-or-admin' && userId !== caller.id && !mayManageUser(db, caller, userId)) throw forbidden()

  const accountId = namedAccountId(request)
  if (accountId === undefined) {
    if (access.kind === 'member' && !(access.staffNeedNoAccount && isStaff(caller))) throw forbidden()
    if (access.kind === 'staff' && !isStaff(caller)) throw forbidden()
    return undefined
  }
  const account = standingWith(db, caller, accountId)
  checkAccount(access, caller, account)
  return account
}
