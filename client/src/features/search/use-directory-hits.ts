import { Building2, UserRound } from 'lucide-react'
import { managedUsersApi } from '~contract/managed-users'
import { matchesSearch } from '~shared/text'
import { useFilteredApi } from '~portal/api/use-filtered-api'
import { useViewer, worksIn } from '~portal/domain/users/viewer'
import { joined } from '~portal/lib/labels'
import { links } from '~portal/lib/links'
import { type Hit, HITS_PER_SOURCE, type Source, sourceOf } from './source'

/** The accounts that the user may open, and for an admin the users of their regions. */
export function useDirectoryHits(search: string): Source[] {
  const viewer = useViewer()
  const { isAdmin, isStaff, selectableAccounts } = viewer
  const isForUsers = isAdmin && search !== ''
  const request = { query: { search, maxItems: HITS_PER_SOURCE } }
  const users = sourceOf(
    'Users',
    useFilteredApi(managedUsersApi.listUsers, isForUsers ? request : null, search),
    ({ users }) =>
      users
        // A host may not know the search, and send everyone.
        .filter(
          ({ contactName, email }) => users.length <= HITS_PER_SOURCE || matchesSearch(search, contactName, email),
        )
        .slice(0, HITS_PER_SOURCE)
        .map(({ userId, contactName, email }) => ({
          key: userId,
          title: contactName,
          detail: email === contactName ? null : email,
          icon: UserRound,
          open: links.user(userId),
        })),
  )
  if (search === '' || (!isStaff && selectableAccounts.length < 2)) return []
  const accounts = selectableAccounts
    .filter(({ name, mandateCode }) => matchesSearch(search, name, mandateCode))
    .slice(0, HITS_PER_SOURCE)
    .map(({ id, name, mandateCode, region }): Hit => ({
      key: id,
      title: name,
      detail: joined([mandateCode, region]),
      icon: Building2,
      open: isAdmin && worksIn(viewer, region) ? links.portalAccount(id) : links.dashboard(id),
    }))
  return [{ title: 'Accounts', hits: accounts }, ...(isForUsers ? [users] : [])]
}
