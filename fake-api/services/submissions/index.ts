import type { submissionsApi } from '../../../client/contract/submissions'
import type { Handlers } from '../../context'

export const submissionsHandlers: Handlers<typeof submissionsApi> = {}
