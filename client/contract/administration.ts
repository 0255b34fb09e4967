import { defineApi } from './endpoint'

export const administrationApi = defineApi('accounts', {})
