import type { authenticationApi } from '../../../client/contract/authentication'
import type { Handlers } from '../../context'

export const authenticationHandlers: Handlers<typeof authenticationApi> = {}
