import type { administrationApi } from '../../../client/contract/administration'
import type { Handlers } from '../../context'

export const administrationHandlers: Handlers<typeof administrationApi> = {}
