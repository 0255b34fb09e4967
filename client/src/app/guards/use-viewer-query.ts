import useSWR, { type SWRResponse } from 'swr'
import { accountsApi } from '../../../contract/accounts'
import { call } from '../../api/call'
import type { Viewer } from '../../api/viewer'
import { getConfig } from '../../lib/config'

async function loadViewer(): Promise<Viewer> {
  const [details, ownAccounts, selectableAccounts] = await Promise.all([
    call(accountsApi.getUserDetails, {}),
    call(accountsApi.listOwnAccounts, {}),
    call(accountsApi.listSelectableAccounts, {}),
  ])
  const isInternal = getConfig().companyDomains.some((domain) => details.email.toLowerCase().endsWith(`@${domain}`))
  return { ...details, ownAccounts, selectableAccounts, isInternal, isStaff: details.isAdmin || details.isContributor }
}

/** Keyed by the user details' name, so that `reload(accountsApi.getUserDetails)` renews all of it. */
export function useViewerQuery(): SWRResponse<Viewer, Error> {
  return useSWR([accountsApi.getUserDetails.name, 'viewer'], loadViewer, { revalidateIfStale: false })
}
