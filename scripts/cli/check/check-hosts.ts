import { endpoints } from '../../../client/contract'
import type { PortalConfig } from '../../../client/contract/config'
import type { Endpoint } from '../../../client/contract/endpoint'
import { endpointUrl } from '../../../client/contract/url'
import { reasonOf, StartupError } from '../startup-error'
import { buildRequest, type Clues, learn, type Request } from './clues'
import type { Finding, Verdict } from './finding'
import { judge, type Reply } from './judge'

const LONGEST_DETAIL = 240

async function send(config: PortalConfig, url: string, init: RequestInit): Promise<Reply> {
  // A redirect is not followed: it could take the token elsewhere, or a reading call to a route that writes.
  const signal = AbortSignal.timeout(config.requestTimeoutMs)
  const response = await fetch(url, { ...init, redirect: 'manual', signal })
  const text = await response.text()
  try {
    return { status: response.status, body: JSON.parse(text) }
  } catch {
    return { status: response.status, body: undefined }
  }
}

/** Makes each reading call of the contract once, one at a time, as soon as the ids that it needs are known. */
export async function checkHosts(config: PortalConfig, token: string, account?: string): Promise<Finding[]> {
  const clues: Clues = { account }
  const verdicts = new Map<Endpoint, Verdict>()

  async function attempt(endpoint: Endpoint, request: Request): Promise<Verdict> {
    const url = endpointUrl(config, endpoint, request)
    if (!url) return { outcome: 'not tried', details: ['the configuration has no portfolioHost'] }
    const body = request.body && JSON.stringify(request.body)
    const headers = {
      ...(body && { 'Content-Type': 'application/json' }),
      ...(endpoint.access.kind !== 'public' && { Authorization: token }),
    }
    let reply: Reply
    try {
      reply = await send(config, url, { method: endpoint.method, headers, body })
    } catch (error) {
      return { outcome: 'failed', details: [`no reply: ${reasonOf((error as Error).cause ?? error)}`] }
    }
    if (reply.status < 300) learn(clues, endpoint, reply.body)
    return judge(endpoint, reply)
  }

  const reading = endpoints.filter(({ reads }) => reads)
  let waiting = reading
  for (let before = Infinity; waiting.length < before;) {
    before = waiting.length
    const stillWaiting = []
    for (const endpoint of waiting) {
      const built = buildRequest(endpoint, clues)
      if ('lacking' in built) stillWaiting.push(endpoint)
      verdicts.set(
        endpoint,
        'lacking' in built
          ? { outcome: 'not tried', details: [built.lacking] }
          : await attempt(endpoint, built.request),
      )
    }
    waiting = stillWaiting
  }

  const findings = [...verdicts].map(([{ name, method, path }, { outcome, details }]) => ({
    endpoint: name,
    method,
    path: config.pathOverrides[name] ?? path,
    outcome,
    // A host's message may repeat the token, or hold codes that a terminal would act on.
    details: details.map((text) =>
      text
        .replaceAll(token, '<token>')
        .replace(/\p{Cc}/gu, ' ')
        .slice(0, LONGEST_DETAIL),
    ),
  }))
  const answered = findings.filter(({ outcome }) => outcome !== 'not tried')
  if (answered.every(({ outcome }) => outcome === 'refused'))
    throw new StartupError(`Every call was refused (${answered[0]?.details[0]}). Use a current ID token.`)
  return findings
}
