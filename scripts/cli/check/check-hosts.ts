import { api, endpoints } from '~contract'
import { conventionsOf, type PortalConfig } from '~contract/config'
import type { Endpoint, Service } from '~contract/endpoint'
import { endpointUrl, sentPart } from '~contract/url'
import { parseBody } from '~shared/reading/body'
import { readEndpointReply } from '~shared/reading/reply'
import { reasonOf, StartupError } from '../startup-error'
import { buildRequest, type Clues, learn, type Request } from './clues'
import { failing, type Finding, type Judgement, notTried } from './finding'
import { judge, type Reply } from './judge'

const LONGEST_DETAIL = 600

export interface CheckOptions {
  account?: string
  service?: Service
  /** Also sends the calls that are only guessed to change nothing. */
  guessedReads?: boolean
}

async function send(config: PortalConfig, url: string, init: RequestInit): Promise<Reply> {
  // A redirect is not followed: it could take the token elsewhere, or a reading call to a route that writes.
  const signal = AbortSignal.timeout(config.requestTimeoutMs)
  const response = await fetch(url, { ...init, redirect: 'manual', signal })
  return { status: response.status, body: parseBody(await response.text()) }
}

/** The ids that a service's calls need, and that only the accounts service gives. */
function lookUpsFor({ service, account }: CheckOptions): Endpoint[] {
  if (!service || service === 'accounts') return []
  if (service === 'notifications') return [api.getUserDetails]
  return account ? [] : [api.listOwnAccounts, api.listSelectableAccounts]
}

/** Makes each reading call of the contract, one at a time, as soon as the ids that it needs are known. */
export async function checkHosts(config: PortalConfig, token: string, options: CheckOptions = {}): Promise<Finding[]> {
  const clues: Clues = { account: options.account }
  const judgements = new Map<Endpoint, Judgement>()

  async function attempt(endpoint: Endpoint, request: Request): Promise<Judgement> {
    const url = endpointUrl(config, endpoint, request)
    if (!url) return notTried('the configuration has no portfolioHost')
    const body = request.body && JSON.stringify(sentPart(config, endpoint, request, 'body'))
    const headers = { ...(body && { 'Content-Type': 'application/json' }), Authorization: token }
    let reply: Reply
    try {
      reply = await send(config, url, { method: endpoint.method, headers, body })
    } catch (error) {
      return failing('failed', `no reply: ${reasonOf((error as Error).cause ?? error)}`)
    }
    const conventions = conventionsOf(config, endpoint.service)
    if (reply.status < 300) learn(clues, endpoint, [readEndpointReply(endpoint, reply.body).value, reply.body])
    return judge(endpoint, reply, conventions)
  }

  /** Each type has an id of its own to get wrong. The first that does not work decides. */
  async function attemptContent(): Promise<Judgement> {
    let judgement = notTried('the configuration has no contentTypes')
    for (const [type, id] of Object.entries(config.contentTypes)) {
      if (id === null) continue
      judgement = await attempt(api.listContentEntries, { query: { content_type: id } })
      if (judgement.outcome === 'differs') judgement.details.push(`That was with contentTypes.${type} as '${id}'`)
      if (judgement.outcome !== 'matches') break
    }
    return judgement
  }

  /** False if an id is lacking, which a later reply may still give. */
  async function check(endpoint: Endpoint): Promise<boolean> {
    const built = buildRequest(endpoint, clues)
    if (endpoint.isGuessedRead && !options.guessedReads)
      judgements.set(endpoint, notTried('only guessed to change nothing; --guessed-reads sends it'))
    else if ('lacking' in built) judgements.set(endpoint, notTried(built.lacking))
    else
      judgements.set(
        endpoint,
        await (endpoint === api.listContentEntries ? attemptContent() : attempt(endpoint, built.request)),
      )
    return !('lacking' in built)
  }

  for (const endpoint of lookUpsFor(options)) await attempt(endpoint, {})
  let waiting = endpoints.filter(({ reads, service }) => reads && service === (options.service ?? service))
  for (let before = Infinity; waiting.length < before;) {
    before = waiting.length
    const stillWaiting = []
    for (const endpoint of waiting) if (!(await check(endpoint))) stillWaiting.push(endpoint)
    waiting = stillWaiting
  }

  const findings = [...judgements].map(([{ name, method, path }, { outcome, verdict, details }]) => ({
    endpoint: name,
    method,
    path: config.pathOverrides[name] ?? path,
    outcome,
    verdict,
    // A host's message may repeat the token, or hold codes that a terminal would act on.
    details: details.map((text) =>
      text
        .replaceAll(token, '<token>')
        .replace(/\p{Cc}/gu, ' ')
        .slice(0, LONGEST_DETAIL),
    ),
  }))
  const answered = findings.filter(({ outcome }) => outcome !== 'not tried')
  if (answered.length > 0 && answered.every(({ outcome }) => outcome === 'refused'))
    throw new StartupError(`Every call was refused (${answered[0]?.details[0]}). Use a current ID token.`)
  return findings
}
