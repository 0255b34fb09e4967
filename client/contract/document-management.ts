import { defineApi } from './endpoint'

export const documentManagementApi = defineApi('documents', {})
