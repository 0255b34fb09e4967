import { defineApi } from './endpoint'

export const processApi = defineApi('accounts', {})
