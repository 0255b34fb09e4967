import type { processApi } from '../../../client/contract/process'
import type { Handlers } from '../../context'

export const processHandlers: Handlers<typeof processApi> = {}
