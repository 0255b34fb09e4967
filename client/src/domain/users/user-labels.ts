import type { ExternalRole } from '~contract/common'
import type { ManagedUser } from '~contract/managed-users'
import type { ExportColumn } from '~portal/lib/export/export-column'
import { MISSING } from '~portal/lib/format'

type Rights = Pick<ManagedUser, 'isAdmin' | 'isContributor' | 'isInternal' | 'isAltis'>

export function userType({ isAdmin, isContributor, isInternal, isAltis }: Rights): string {
  if (isAdmin) return 'Admin'
  if (isContributor) return 'Contributor'
  if (isInternal) return 'Internal'
  if (isAltis) return 'Altis client'
  return isInternal === null ? MISSING : 'Client'
}

export function userStatus({
  enabled,
  isInvited,
}: Pick<ManagedUser, 'enabled' | 'isInvited'>): 'Active' | 'Invited' | 'Disabled' | 'Unknown' {
  if (enabled === null) return 'Unknown'
  if (!enabled) return 'Disabled'
  return isInvited ? 'Invited' : 'Active'
}

export const ROLE_DESCRIPTIONS: Record<ExternalRole, string> = {
  General: 'Sees all pages and documents that are shared with the account',
  Financial: 'Sees only the financial pages and documents',
}

export const USER_EXPORT_COLUMNS: ExportColumn<ManagedUser>[] = [
  { heading: 'Name', value: (user) => user.contactName },
  { heading: 'E-mail address', value: (user) => user.email },
  { heading: 'Job title', value: (user) => user.jobTitle },
  { heading: 'Type', value: userType },
  { heading: 'Status', value: userStatus },
  { heading: 'Last sign-in', type: 'instant', value: (user) => user.lastSignInDate },
]
