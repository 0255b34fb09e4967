import type { settingsApi } from '../../../client/contract/settings'
import type { Handlers } from '../../context'

export const settingsHandlers: Handlers<typeof settingsApi> = {}
