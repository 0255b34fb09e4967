import type { contentApi } from '../../../client/contract/content'
import type { Handlers } from '../../context'

export const contentHandlers: Handlers<typeof contentApi> = {}
