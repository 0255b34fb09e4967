import type { administrationApi } from '~contract/administration'
import type { Handlers } from '~fake/world/context'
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
