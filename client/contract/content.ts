import { defineApi } from './endpoint'

export const contentApi = defineApi('accounts', {})
