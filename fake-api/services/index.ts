import type { api } from '~contract'
import type { Handlers } from '~fake/world/context'
import { accountsHandlers } from './accounts'
import { administrationHandlers } from './administration'
import { authenticationHandlers } from './authentication'
import { contentHandlers } from './content'
import { documentManagementHandlers } from './documents/management'
import { documentsHandlers } from './documents/store'
import { fundsHandlers } from './funds'
import { portfolioHandlers } from './portfolio'
import { processHandlers } from './process'
import { settingsHandlers } from './settings'
import { submissionsHandlers } from './documents/submissions'
import { uploadsHandlers } from './uploads'

/** An endpoint without a handler is a type error here. */
export const handlers: Handlers<typeof api> = {
  ...authenticationHandlers,
  ...accountsHandlers,
  ...uploadsHandlers,
  ...documentsHandlers,
  ...submissionsHandlers,
  ...processHandlers,
  ...documentManagementHandlers,
  ...fundsHandlers,
  ...contentHandlers,
  ...portfolioHandlers,
  ...administrationHandlers,
  ...settingsHandlers,
}
