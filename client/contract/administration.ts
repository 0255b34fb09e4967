// Pages import the part that they use, so that they load only its schemas.
import { accountActivityApi } from './account-activity'
import { accountWidgetsApi } from './account-widgets'
import { managedAccountsApi } from './managed-accounts'
import { managedUsersApi } from './managed-users'
import { salesforceApi } from './salesforce'

export const administrationApi = {
  ...managedAccountsApi,
  ...accountWidgetsApi,
  ...accountActivityApi,
  ...salesforceApi,
  ...managedUsersApi,
}
