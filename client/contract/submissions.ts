import { defineApi } from './endpoint'

export const submissionsApi = defineApi('documents', {})
