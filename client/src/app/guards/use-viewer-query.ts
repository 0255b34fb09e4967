import { accountsApi } from '~contract/accounts'
import { call } from '~portal/api/call'
import { freshSession } from '~portal/api/refresh'
import { type Query, useRead } from '~portal/api/use-api'
import { identityOf } from '~portal/domain/users/identity'
import type { Viewer } from '~portal/domain/users/viewer'
import { isCompanyAddress } from '~portal/lib/config'

const collator = new Intl.Collator('en-GB', { sensitivity: 'base' })
const byName = (a: { name: string }, b: { name: string }): number => collator.compare(a.name, b.name)

export async function loadViewer(): Promise<Viewer> {
  const [reply, ownAccounts, selectableAccounts] = await Promise.all([
    call(accountsApi.getUserDetails, {}),
    call(accountsApi.listOwnAccounts, {}),
    call(accountsApi.listSelectableAccounts, {}),
  ])
  const details = identityOf(reply, (await freshSession()).claims)
  return {
    ...details,
    ownAccounts: ownAccounts.sort(byName),
    selectableAccounts: selectableAccounts.sort(byName),
    isInternal: isCompanyAddress(details.email),
    isStaff: details.isAdmin || details.isContributor,
  }
}

/** A write that makes the user details stale renews all of it. */
export function useViewerQuery(isNeeded: boolean): Query<Viewer> {
  return useRead(accountsApi.getUserDetails, loadViewer, isNeeded ? [] : null, { revalidateIfStale: false })
}
