import * as z from 'zod'
import { type Essential, essential, standsAlone } from './marks'

export const ACCOUNTS = '/csp-accounts-api/v1'
export const MANAGEMENT = '/management/csp-accounts-api/v1'
export const DOCUMENTS = '/csp-doc-management-api/v1'

export const REGIONS = ['ES', 'FR', 'DE', 'IT', 'LU', 'BE', 'NL', 'ASIA', 'LATAM', 'NORDICS', 'OTHER'] as const
export const region = z.enum(REGIONS)
export type Region = z.output<typeof region>

export const externalRole = z.enum(['General', 'Financial'])
export type ExternalRole = z.output<typeof externalRole>

export const MAX_PAGE_SIZE = 200
export const MAX_SEARCH_LENGTH = 200

export const id = z.string().min(1).max(200)
/** `YYYY-MM-DD`. It never passes through a time zone. */
export const calendarDate = z.iso.date()
export const instant = z.iso.datetime({ offset: true })
export const searchTerm = z.string().trim().max(MAX_SEARCH_LENGTH)
export const sortType = z.enum(['asc', 'desc'])

export const paging = {
  startFrom: z.coerce.number<number>().int().min(0).max(1_000_000).default(0),
  maxItems: z.coerce.number<number>().int().min(1).max(MAX_PAGE_SIZE).default(25),
}

/** The list that a reply is about. A host may send it bare. */
export const rows = <Row extends z.ZodType>(row: Row): z.ZodArray<Row> & Essential =>
  essential(standsAlone(z.array(row)))

export const webUrl = z.url({ protocol: /^https?$/ })
export const downloadLink = essential(z.object({ url: essential(standsAlone(webUrl)) }))

/** The reply of a write that has nothing more to say. Only its status is relied on. */
export const acknowledgement = z.object({ message: z.string().optional() })
