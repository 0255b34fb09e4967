import type { Endpoint } from '../../../client/contract/endpoint'
import type { Verdict } from './finding'

export interface Reply {
  status: number
  /** Undefined when it is not JSON. */
  body: unknown
}

/** API Gateway answers an unknown route with a 403, having tried to read the token as an AWS signature. */
const GATEWAY_UNKNOWN_ROUTE = /^Missing Authentication Token|Authorization header requires|in Authorization header/

/** For these a 404 is an answer, and says nothing about the route. */
const NOT_FOUND_MEANS: Record<string, string> = {
  getOnboardingTransition: 'the account has no process, or the route is missing; try another --account',
}

const fieldName = (path: PropertyKey[]): string =>
  path
    .map((key) => (typeof key === 'number' ? '[]' : `.${String(key)}`))
    .join('')
    .replace(/^\./, '') || '(the reply)'

/** An empty list matches any schema, so it proves nothing about its items. */
function emptyLists(body: unknown): string[] {
  if (Array.isArray(body)) return body.length === 0 ? ['(the reply)'] : []
  return Object.entries(body ?? {}).flatMap(([key, value]) => (Array.isArray(value) && value.length === 0 ? key : []))
}

function judgeShape(endpoint: Endpoint, body: unknown): Verdict {
  if (body === undefined) return { outcome: 'differs', details: ['the reply is not JSON'] }
  const { error } = endpoint.reply.safeParse(body)
  if (!error)
    return { outcome: 'matches', details: emptyLists(body).map((list) => `${list}: empty, so no item was compared`) }
  return {
    outcome: 'differs',
    details: [...new Set(error.issues.map(({ path, message }) => `${fieldName(path)}: ${message}`))],
  }
}

export function judge(endpoint: Endpoint, { status, body }: Reply): Verdict {
  if (status < 300) return judgeShape(endpoint, body)
  const said = (body as { message?: unknown } | null | undefined)?.message
  const message = typeof said === 'string' ? said : ''
  const details = [`${status} ${message}`.trim()]
  const meaning = NOT_FOUND_MEANS[endpoint.name]
  if (status === 404 && meaning) return { outcome: 'not tried', details: [`404: ${meaning}`] }
  if (status === 403 && GATEWAY_UNKNOWN_ROUTE.test(message))
    return { outcome: 'missing', details: ["403, API Gateway's answer for an unknown route"] }
  if ([404, 405, 501].includes(status)) return { outcome: 'missing', details }
  if ([401, 403].includes(status)) return { outcome: 'refused', details }
  if ([400, 415, 422].includes(status))
    return { outcome: 'differs', details: [`the host does not accept the request: ${details[0]}`] }
  return { outcome: 'failed', details }
}
