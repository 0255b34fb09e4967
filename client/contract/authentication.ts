import { defineApi } from './endpoint'

export const authenticationApi = defineApi('accounts', {})
