import useSWR, { type SWRResponse } from 'swr'
import { accountsApi } from '~contract/accounts'
import { call } from '~portal/api/call'
import { freshSession } from '~portal/api/refresh'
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

/** Keyed by the user details' name, so that a write which makes them stale renews all of it. */
export function useViewerQuery(isNeeded: boolean): SWRResponse<Viewer, Error> {
  return useSWR(isNeeded ? [accountsApi.getUserDetails.name, 'viewer'] : null, loadViewer, { revalidateIfStale: false })
}
