import type { documentManagementApi } from '../../../client/contract/document-management'
import type { Handlers } from '../../context'

export const documentManagementHandlers: Handlers<typeof documentManagementApi> = {}
