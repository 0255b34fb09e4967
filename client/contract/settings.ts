import { defineApi } from './endpoint'

export const settingsApi = defineApi('accounts', {})
