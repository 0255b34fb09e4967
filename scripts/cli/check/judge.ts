import type { Endpoint } from '~contract/endpoint'
import { isObject } from '~contract/marks'
import { describeDeparture, isGap } from '~shared/reading/departure'
import { leftOut } from '~shared/reading/left-out'
import { NOT_JSON } from '~shared/reading/body'
import { needsReply, readEndpointReply } from '~shared/reading/reply'
import { doubtWidgets } from './doubts'
import { failing, IN_SOME, judged, type Judgement, notTried, withGaps, working } from './finding'
import { compareKeys, isSentInSome, suggestEnvelope } from './keys'
import type { Units } from './units'

interface Reply {
  status: number
  body: unknown
}

/** API Gateway answers an unknown route with a 403, having tried to read the token as an AWS signature. */
const GATEWAY_UNKNOWN_ROUTE = /^Missing Authentication Token|Authorization header requires|in Authorization header/

/** For these a 404 is an answer, and says nothing about the route. */
const NOT_FOUND_MEANS: Record<string, string> = {
  getOnboardingTransition: 'the account has no process, or the route is missing; try another --account',
}

/** An empty list matches any schema, so it proves nothing about its items. */
function emptyLists(body: unknown): string[] {
  if (Array.isArray(body)) return body.length === 0 ? ['(the reply)'] : []
  return Object.entries(isObject(body) ? body : {}).flatMap(([key, value]) =>
    Array.isArray(value) && value.length === 0 ? key : [],
  )
}

/** Whether a list had rows, and none of them could be read. */
function losesAllRows(value: unknown): boolean {
  if (Array.isArray(value)) return value.length === 0 && leftOut(value) > 0
  return isObject(value) && Object.values(value).some(losesAllRows)
}

function judgeShape(endpoint: Endpoint, body: unknown, units: Units): Judgement {
  if (body === NOT_JSON && needsReply(endpoint)) return failing('differs', 'the reply is not JSON')
  const conventions = units.conventions(endpoint.service)
  const reading = readEndpointReply(endpoint, body, conventions)
  const { value } = reading
  const departures = reading.departures.filter((one) => units.areGiven || one.kind !== 'notWhole')
  const doubts = [...units.weigh(endpoint, reading), ...doubtWidgets(endpoint, value, conventions)]
  const details = [
    ...departures.filter((one) => isGap(one) && one.kind !== 'absent').map(describeDeparture),
    ...compareKeys(body, departures),
    ...(departures.some(isGap) ? suggestEnvelope(endpoint, body, conventions) : []),
    ...doubts,
  ]
  if (value === undefined || losesAllRows(value)) return failing('differs', ...details)
  const gaps = departures.filter(isGap).map((one) => {
    const isPartly = one.kind === 'absent' && isSentInSome(body, one.path)
    return describeDeparture({ ...one, count: 1 }) + (isPartly ? IN_SOME : '')
  })
  if (details.length > 0) return withGaps([...gaps, ...doubts], details)
  return working(...emptyLists(body).map((list) => `${list}: empty, so no item was compared`))
}

export function judge(endpoint: Endpoint, { status, body }: Reply, units: Units): Judgement {
  if (status < 300) return judgeShape(endpoint, body, units)
  const said = isObject(body) ? (body.message ?? body.Message) : undefined
  const message = typeof said === 'string' ? said : ''
  const answer = `${status} ${message}`.trim()
  const meaning = NOT_FOUND_MEANS[endpoint.name]
  if (status === 404 && meaning) return notTried(`404: ${meaning}`)
  if (status === 403 && GATEWAY_UNKNOWN_ROUTE.test(message))
    return failing('missing', "403, API Gateway's answer for an unknown route")
  if ([404, 405, 501].includes(status)) return failing('missing', answer)
  if ([401, 403].includes(status)) return judged('refused', 'not known', answer)
  if ([400, 415, 422].includes(status)) return failing('differs', `the host does not accept the request: ${answer}`)
  return failing('failed', answer)
}
