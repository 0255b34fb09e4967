import { api, endpoints } from '~contract'
import type { Endpoint, Service } from '~contract/endpoint'
import { buildRequest, type Clues, learn, type Request } from './clues'
import { callOf, isShown, type Judgement, notTried } from './finding'
import type { Hosts } from './hosts'
import type { Standing } from './standing'

export interface ReadOptions {
  account?: string
  service?: Service
  /** Also sends the calls that are only guessed to change nothing. */
  guessedReads?: boolean
  interruption?: AbortSignal
}

/** What another service's calls need to know, and only the accounts service tells. */
function lookUpsFor({ service, account }: ReadOptions): Endpoint[] {
  if (!service || service === 'accounts') return []
  const accounts = account ? [] : [api.listOwnAccounts, api.listSelectableAccounts]
  return [api.getUserDetails, ...accounts, api.getClientAccountWidgets]
}

/** Makes each reading call of the contract, one at a time, as soon as the ids that it needs are known. */
export async function checkReads(hosts: Hosts, options: ReadOptions): Promise<Standing> {
  const clues: Clues = { account: options.account }
  const standing: Standing = {}

  async function attempt(endpoint: Endpoint, request: Request): Promise<Judgement> {
    const { judgement, status = 0, body, value } = await hosts.send(endpoint, request)
    if (status < 300) learn(clues, endpoint, [value, body])
    if (endpoint === api.getUserDetails) standing.user = value as Standing['user']
    if (endpoint === api.getClientAccountWidgets) {
      standing.account = value as Standing['account']
      standing.isAccountRefused = judgement.outcome === 'refused'
    }
    return judgement
  }

  /** Each type has an id of its own to get wrong. The first that does not work decides. */
  async function attemptContent(): Promise<Judgement> {
    let judgement = notTried('the configuration has no contentTypes')
    for (const [type, id] of Object.entries(hosts.config.contentTypes)) {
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
    const record = (judgement: Judgement): void => hosts.record(callOf(endpoint, hosts.config), judgement)
    if (options.interruption?.aborted) record(notTried('the run was interrupted'))
    else if (endpoint.isGuessedRead && !options.guessedReads)
      record(notTried('only guessed to change nothing; --guessed-reads sends it'))
    else if ('lacking' in built) record(notTried(built.lacking))
    else if (endpoint === api.listContentEntries) record(await attemptContent())
    else {
      const judgement = await attempt(endpoint, built.request)
      record(judgement)
      if (isShown(judgement)) await hosts.tryRefusal(endpoint, built.request)
    }
    return !('lacking' in built)
  }

  for (const endpoint of lookUpsFor(options)) {
    const built = buildRequest(endpoint, clues)
    if ('request' in built) await attempt(endpoint, built.request)
  }
  let waiting = endpoints.filter(
    ({ reads, access, service }) => reads && access.kind !== 'uploader' && service === (options.service ?? service),
  )
  for (let before = Infinity; waiting.length < before;) {
    before = waiting.length
    const stillWaiting = []
    for (const endpoint of waiting) if (!(await check(endpoint))) stillWaiting.push(endpoint)
    waiting = stillWaiting
  }
  return standing
}
