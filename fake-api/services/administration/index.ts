import type { administrationApi } from '../../../client/contract/administration'
import type { Handlers } from '../../world/context'
import { managedAccountsHandlers } from './accounts'
import { listUserActions } from './activity-log'
import { salesforceHandlers } from './salesforce'
import { managedUsersHandlers } from './users'
import { accountWidgetsHandlers } from './widgets'

export const administrationHandlers: Handlers<typeof administrationApi> = {
  ...managedAccountsHandlers,
  ...accountWidgetsHandlers,
  ...salesforceHandlers,
  ...managedUsersHandlers,
  listUserActions,
}
