import type { fundsApi } from '../../../client/contract/funds'
import type { Handlers } from '../../context'

export const fundsHandlers: Handlers<typeof fundsApi> = {}
