import { type Endpoint, REQUEST_PARTS } from '~contract/endpoint'
import { DAY_MS } from '~db/domain/dates'
import type { RecordedReply } from '~workbench/protocol/replay'

const DATE = /^\d{4}-\d\d-\d\d$/

/**
 * The same for two calls that ask the same: order, blanks and spelled-out defaults do not count. With `day`, dates count
 * by their distance from it, so that 'the last 30 days' is the same question a week later.
 */
export function callKey(endpoint: Endpoint, match: RecordedReply['match'], day?: string): string {
  const given = { ...match, query: Object.fromEntries(Object.entries(match.query).filter(([, text]) => text !== '')) }
  const parts = REQUEST_PARTS.map((part) => {
    const [schema, value] = [endpoint[part], given[part]]
    return schema && value !== undefined ? (schema.safeParse(value).data ?? value) : null
  })
  return JSON.stringify([endpoint.name, ...parts], (_name, value: unknown) => {
    if (day && typeof value === 'string' && DATE.test(value))
      return `day ${(Date.parse(value) - Date.parse(day)) / DAY_MS}`
    if (typeof value !== 'object' || value === null || Array.isArray(value)) return value
    return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
  })
}
