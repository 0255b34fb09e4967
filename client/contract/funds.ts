import { defineApi } from './endpoint'

export const fundsApi = defineApi('funds', {})
