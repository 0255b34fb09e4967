// Pages import the part that they use, so that they load only its schemas.
import { managedAccountsApi } from './managed-accounts'
import { managedUsersApi } from './managed-users'

export type { ManagedAccount } from './managed-accounts'
export type { ManagedUser } from './managed-users'

export const administrationApi = { ...managedAccountsApi, ...managedUsersApi }
