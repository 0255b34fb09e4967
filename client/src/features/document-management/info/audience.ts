import { accountsApi } from '~contract/accounts'
import type { Region } from '~contract/common'
import { documentAccess, type DocumentSummary, typeOf } from '~contract/documents'
import type { ReplyOf } from '~contract/endpoint'
import type { AccountUser } from '~contract/managed-users'
import { isWhole, wasSent } from '~shared/reading/left-out'
import { type EnabledWidget, type Hindrance, hindrances } from '~shared/visibility'
import { call } from '~portal/api/call'
import { readMembers } from '~portal/domain/users/user-reads'
import { isCompanyAddress } from '~portal/lib/config'

export interface Audience extends ReplyOf<typeof accountsApi.getClientAccountWidgets> {
  users: AccountUser[]
}

/** The widgets are read as the caller has them, since a contributor may not read their settings. */
export async function readAudience(clientAccountId: string): Promise<Audience> {
  const [users, widgets] = await Promise.all([
    readMembers(clientAccountId),
    call(accountsApi.getClientAccountWidgets, { body: { clientAccountId } }),
  ])
  return { ...widgets, users }
}

/** The reasons are certain. `isKnown` is false if the answer hangs on something that the server left out. */
export interface Verdict {
  reasons: Hindrance[]
  isKnown: boolean
}

function widgetsOf({ enabledWidgets, externalRole }: Audience, atBest: boolean): EnabledWidget[] {
  const known = enabledWidgets
    .filter(({ enabled }) => enabled ?? atBest)
    .map(({ widgetCode, internalOnly, isFinancial }) => ({
      widgetCode,
      internalOnly: internalOnly ?? !atBest,
      isFinancial: isFinancial ?? atBest,
    }))
  if (!atBest) return known
  const isFinancial = !isWhole(enabledWidgets)
  // A caller in the financial role is not told of the other widgets.
  const unseen = isFinancial || externalRole === 'Financial' ? documentAccess.widgets : []
  return [...known, ...unseen.map((widgetCode) => ({ widgetCode, internalOnly: false, isFinancial }))]
}

/** Runs the rule twice: with all that is not known in the user's favour, and with all of it against them. */
export function verdictOn(
  document: DocumentSummary,
  user: AccountUser,
  account: Audience & { region: Region | null },
  today: string,
): Verdict {
  const { categories, publicationDate, expirationDate = null } = document
  const isInternal = user.isInternal ?? (user.email === null ? null : isCompanyAddress(user.email))

  function reasonsIf(atBest: boolean): Hindrance[] {
    const worksHere = account.region && wasSent(user.regions) ? user.regions.includes(account.region) : atBest
    const isStaff = isInternal !== false && worksHere && ((user.isAdmin ?? atBest) || (user.isContributor ?? atBest))
    // Staff also reach it through document management, where no role applies.
    const role = isStaff ? 'General' : (user.externalRole ?? (atBest ? 'General' : 'Financial'))
    const facts = {
      type: typeOf(document),
      publicationDate: publicationDate ?? (atBest ? today : '9999-12-31'),
      expirationDate,
      isFinancial: categories.some(({ isFinancial }) => isFinancial ?? atBest) || (atBest && !isWhole(categories)),
    }
    const person = { enabled: user.enabled ?? atBest, role, isInternal: isInternal ?? atBest, isStaff }
    return hindrances(facts, person, widgetsOf(account, atBest), today)
  }

  const reasons = reasonsIf(true)
  return { reasons, isKnown: reasons.length > 0 || reasonsIf(false).length === 0 }
}
