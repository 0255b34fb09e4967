import type { administrationApi } from '../../../client/contract/administration'
import type { Handlers } from '../../context'
import { listManagedAccounts } from './account-list'
import { listUsers } from './user-list'

export const administrationHandlers: Handlers<typeof administrationApi> = { listManagedAccounts, listUsers }
