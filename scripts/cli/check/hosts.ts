import type { BodyInit, Response } from 'undici'
import { EXTENSIONS } from '~contract'
import type { PortalConfig } from '~contract/config'
import type { Endpoint, Service } from '~contract/endpoint'
import { prepareRequest, type RequestParts } from '~contract/url'
import { parseBody } from '~shared/reading/body'
import { readEndpointReply } from '~shared/reading/reply'
import { reasonOf } from '../startup-error'
import type { CheckConfig } from './config'
import { type BrowserRequest, originProblem, preflightOf, preflightProblem } from './cors'
import { type Call, callOf, combined, failing, type Finding, type Judgement, notTried, withGaps } from './finding'
import { judge } from './judge'
import { proxiedFetch } from './proxied-fetch'
import { Units } from './units'

export interface Answer {
  judgement: Judgement
  /** Undefined if no reply came. */
  status?: number
  body?: unknown
  /** The body as the portal reads it. Undefined unless the call succeeded and the portal can use it. */
  value?: unknown
}

export const noReply = (error: unknown): Judgement =>
  failing('failed', `no reply: ${reasonOf((error as Error).cause ?? error)}`)

export const blockedByCors = (problem: string): Judgement => failing('failed', `a browser would block it: ${problem}`)

/** A gateway's own errors have no CORS header until somebody adds it, and a browser then hides their status. */
function hiddenError(response: Response, origin: string): string[] {
  const problem = !response.ok && originProblem(response, origin)
  return problem ? [`its ${response.status} ${problem}, so the portal takes that for a network failure`] : []
}

/** The configured hosts as one user's browser meets them, and what each call has shown so far. */
export class Hosts {
  readonly findings = new Map<string, Finding>()
  readonly config: PortalConfig
  readonly units: Units
  private readonly preflights = new Map<string, string | undefined>()
  private readonly refusalTried = new Set<Service>()

  constructor(
    { config, hasUnits }: CheckConfig,
    private readonly token: string,
    /** The portal's. */
    readonly origin: string,
  ) {
    this.config = config
    this.units = new Units(config, hasUnits)
  }

  /** By default a redirect is not followed: it could take the token elsewhere, or a read to a route that writes. */
  fetch(
    { url, method, headers, body }: BrowserRequest & { body?: BodyInit },
    redirect: RequestRedirect = 'manual',
  ): Promise<Response> {
    const signal = AbortSignal.timeout(this.config.requestTimeoutMs)
    return proxiedFetch(url, { method, headers: { ...headers, Origin: this.origin }, body, redirect, signal })
  }

  /** What is wrong with the call's preflight, which is sent once. */
  async preflight(name: string, request: BrowserRequest): Promise<string | undefined> {
    if (!this.preflights.has(name)) {
      const answer = await this.fetch(preflightOf(request))
      await answer.body?.cancel()
      const problem = preflightProblem(request, answer, this.origin)
      this.preflights.set(name, problem && `the preflight ${problem}`)
    }
    return this.preflights.get(name)
  }

  /** Judges a call without recording it. It is sent even if its preflight fails, to find all that is wrong at once. */
  async send(endpoint: Endpoint, parts: RequestParts): Promise<Answer> {
    // The journeys are there to find out whether an extension is safe, so they try it also where it is off.
    const config = endpoint.reads ? this.config : { ...this.config, extensions: EXTENSIONS }
    const request = prepareRequest(config, endpoint, parts)?.(this.token)
    if (!request)
      return {
        judgement: notTried(
          endpoint.service === 'portfolio' ? 'the configuration has no portfolioHost' : 'its extension is off',
        ),
      }
    let preflight, response, body
    try {
      preflight = await this.preflight(endpoint.name, request)
      response = await this.fetch(request)
      body = parseBody(await response.text())
    } catch (error) {
      return { judgement: noReply(error) }
    }
    const { status, ok } = response
    const judgement = judge(endpoint, { status, body }, this.units)
    if (judgement.verdict === 'not known')
      for (const list of [judgement.details, judgement.gaps]) list.push(...hiddenError(response, this.origin))
    const value = ok ? readEndpointReply(endpoint, body, this.units.conventions(endpoint.service)).value : undefined
    const unreadable = ok ? originProblem(response, this.origin) : undefined
    const problem = preflight ?? (unreadable && `the reply ${unreadable}`)
    const isBlocked = problem && judgement.outcome !== 'missing'
    return { judgement: isBlocked ? combined(judgement, blockedByCors(problem)) : judgement, status, body, value }
  }

  /** Repeats one read of each service with a worthless token. The portal renews a sign-in only on a 401 that it can read. */
  async tryRefusal(endpoint: Endpoint, parts: RequestParts): Promise<void> {
    const request = prepareRequest(this.config, endpoint, parts)?.('not-a-token')
    if (!request || endpoint.access.kind === 'public' || this.refusalTried.has(endpoint.service)) return
    this.refusalTried.add(endpoint.service)
    const call = callOf(endpoint, this.config)
    try {
      const response = await this.fetch(request)
      await response.body?.cancel()
      const gaps = hiddenError(response, this.origin)
      if (gaps.length > 0) this.record(call, withGaps(gaps))
    } catch (error) {
      this.record(call, noReply(error))
    }
  }

  /** For a call that is not made: a preflight changes nothing, and can still show that it would fail. */
  async tryPreflight(endpoint: Endpoint): Promise<void> {
    const request = prepareRequest(this.config, endpoint, { params: { id: 'check', code: 'check' } })?.(this.token)
    try {
      const problem = request && (await this.preflight(endpoint.name, request))
      if (problem)
        this.record(callOf(endpoint, this.config), failing('missing', `only its preflight was sent: ${problem}`))
    } catch (error) {
      this.record(callOf(endpoint, this.config), noReply(error))
    }
  }

  isTurnedOn(extension: string | undefined): boolean {
    return extension === undefined || this.config.extensions.includes(extension)
  }

  record(call: Call, judgement: Judgement): void {
    const earlier = this.findings.get(call.endpoint)
    if (!earlier || judgement.outcome !== 'not tried' || earlier.outcome === 'not tried')
      this.findings.set(call.endpoint, { ...call, ...combined(earlier, judgement) })
  }
}
