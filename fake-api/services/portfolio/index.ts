import type { portfolioApi } from '../../../client/contract/portfolio'
import type { Handlers } from '../../context'

export const portfolioHandlers: Handlers<typeof portfolioApi> = {}
