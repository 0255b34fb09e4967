import { api, endpoints } from '~contract'
import type { PortalConfig } from '~contract/config'
import type { Endpoint, Service } from '~contract/endpoint'
import { missingExtension } from '~contract/extensions'
import { needsReply } from '~shared/reading/reply'
import { callOf, type Finding, judged, type Judgement, notTried, oneLine, printable } from '../finding'
import type { Run } from '../report'
import { compareInputs } from './inputs'
import { readOpenApiFile, type TheirCall } from './read-file'
import { compareReply } from './replies'
import { isProxied, lineUp, operationFor, suggestRoute } from './routes'
import { type Differences, isUnstated, shapeOf } from './shape'

/** `updateWidgetByCode` is a second reading of `updateWidget`, which no page uses. */
function isInUse(endpoint: Endpoint, extensions: string[]): boolean {
  return !missingExtension({ extensions }, endpoint, {}) && endpoint !== api.updateWidgetByCode
}

function compareOperation(endpoint: Endpoint, their: TheirCall, extensions: string[]): Judgement {
  const found: Differences = { breaks: [], gaps: [], advice: [] }
  const hasReply = !isUnstated(shapeOf(their.reply))
  compareInputs(endpoint, their, extensions, found)
  if (hasReply) compareReply(endpoint, their.reply, found)
  const { breaks, gaps, advice } = found
  if (breaks.length > 0)
    return judged('differs', 'would break', ...breaks, ...advice, ...gaps.map((gap) => `also: ${gap}`))
  if (!hasReply && needsReply(endpoint)) return notTried('the file has the route, but not what its reply holds')
  if (endpoint.body && !endpoint.reads && isUnstated(shapeOf(their.body?.schema)))
    return notTried('the file has the route, but not what its body holds')
  if (gaps.length === 0) return judged('matches', 'agrees on paper')
  return { outcome: 'differs', verdict: 'would have gaps', details: [...advice, ...gaps], gaps }
}

/** Compares a backend's own OpenAPI document with the contract. It calls no host. */
export async function compareFile(path: string, config?: PortalConfig, service?: Service): Promise<Run> {
  const extensions = config?.extensions ?? []
  const calls = endpoints.map((endpoint) => ({ endpoint, call: callOf(endpoint, config) }))
  const routes = lineUp(
    calls.map(({ call }) => call),
    await readOpenApiFile(path),
  )
  const matches = new Map(calls.map(({ endpoint, call }) => [endpoint, operationFor(call, routes)]))
  const matched = new Set(matches.values())
  const spare = routes.located.filter((their) => !matched.has(their))
  // Each service may have a file of its own.
  const covered = new Set(service ? [service] : endpoints.filter((one) => matches.get(one)).map((one) => one.service))

  const findings = calls
    .filter(({ call }) => call.service === (service ?? call.service))
    .map(({ endpoint, call }): Finding => {
      const their = matches.get(endpoint)
      if (their) return { ...call, ...compareOperation(endpoint, their, extensions) }
      if (isProxied(call, routes)) return { ...call, ...notTried('a proxy route takes it, and says nothing about it') }
      if (!covered.has(call.service))
        return { ...call, ...notTried(`the file has no call of the ${call.service} service`) }
      const verdict = isInUse(endpoint, extensions) ? 'would break' : 'would have gaps'
      return {
        ...call,
        ...judged('missing', verdict, 'the file does not have this call', ...suggestRoute(call, spare)),
      }
    })
  const sections = {
    'only in the file': spare.map((their) => oneLine(`${their.method} ${their.path}`)),
    paths: routes.remarks.map(oneLine),
  }
  return { findings: findings.map((finding) => printable(finding)), sections, leftovers: [] }
}
