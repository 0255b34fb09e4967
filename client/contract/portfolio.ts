import { defineApi } from './endpoint'

export const portfolioApi = defineApi('portfolio', {})
