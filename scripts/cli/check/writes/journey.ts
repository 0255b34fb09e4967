import { randomBytes } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Endpoint, ReplyOf, RequestOf } from '~contract/endpoint'
import { extensionOf } from '~contract/extensions'
import { type Call, callOf, combined, failing, judged, type Judgement } from '../finding'
import type { Answer, Hosts } from '../hosts'

/** A host's reads may lag a little behind its writes. */
const LOOKS = 3
const LOOK_INTERVAL_MS = 1000

/** The journey cannot go on. The message says why its later calls were not tried. */
export class Stopped extends Error {}

/** A read shows that a write did something else than the portal means by it. */
export class Contradiction extends Error {}

/** How to see what a write did, since a status proves little. */
export interface Proof<Reply> {
  /** Completes 'a read does not show'. */
  shows: string
  /** Undefined if the host's replies do not tell. */
  look: (reply: Reply) => Promise<boolean | undefined>
}

/** With `stop`, the fault lies with a call that the proof needed. */
type Doubt = Judgement & { stop?: Stopped }

/** Undefined for a field that the host did not send. */
export const is = <Value>(field: Value | null | undefined, expected: Value): boolean | undefined =>
  field === null || field === undefined ? undefined : field === expected

/** The steps that the journeys of one run take in the test account, and how to undo them. */
export class Journey {
  /** In the title of all that this run makes. */
  readonly mark = `PortalCheck-${randomBytes(4).toString('hex')}`
  uploads = 0
  interruption: AbortSignal | undefined
  /** What became of the latest write. After an error it may have taken effect, and if sent it may still do so. */
  lastWrite: 'refused' | 'error' | 'sent' = 'refused'
  private readonly undos: { what: string; undo: () => Promise<unknown> }[] = []

  constructor(
    readonly hosts: Hosts,
    readonly account: string,
  ) {}

  /** Stops the journey if the portal could not use the reply. */
  async read<E extends Endpoint>(endpoint: E, request: RequestOf<E>): Promise<ReplyOf<E>> {
    const { judgement, value } = await this.hosts.send(endpoint, request)
    this.hosts.record(callOf(endpoint, this.hosts.config), judgement)
    if (value === undefined) throw new Stopped(`its journey stopped at ${endpoint.name}`)
    return value as ReplyOf<E>
  }

  /** A read whose refusal is no fault, such as that of a deleted record. It is not recorded. */
  async peek<E extends Endpoint>(endpoint: E, request: RequestOf<E>): Promise<Answer & { value?: ReplyOf<E> }> {
    return (await this.hosts.send(endpoint, request)) as Answer & { value?: ReplyOf<E> }
  }

  /** The call counts as working only if its proof holds. */
  async write<E extends Endpoint>(endpoint: E, request: RequestOf<E>, proof: Proof<ReplyOf<E>>): Promise<void> {
    this.lastWrite = 'refused'
    if (this.interruption?.aborted) throw new Stopped('the run was interrupted')
    const { judgement, status, value } = await this.hosts.send(endpoint, request)
    // After a timeout or a gateway's 504, it may still be on its way.
    if (status === undefined || status < 300 || status === 504) this.lastWrite = 'sent'
    else if (status < 400 || status >= 500) this.lastWrite = 'error'
    const doubt: Doubt | undefined = value === undefined ? judgement : await this.prove(proof, value as ReplyOf<E>)
    const call = this.callOf(endpoint, request)
    const result = doubt ? combined(judgement, doubt) : judgement
    const isOff = result.verdict === 'fails' && !this.hosts.isTurnedOn(extensionOf(endpoint, request))
    this.hosts.record(call, isOff ? { ...result, verdict: 'fails, but is turned off' } : result)
    if (doubt) throw doubt.stop ?? new Stopped(`its journey stopped at ${call.endpoint}`)
  }

  /** A guessed use of a call is judged apart from its plain use. */
  private callOf(endpoint: Endpoint, request: object): Call {
    const extension = extensionOf(endpoint, request)
    return callOf(endpoint, this.hosts.config, extension === extensionOf(endpoint, {}) ? undefined : extension)
  }

  private async prove<Reply>({ shows, look }: Proof<Reply>, reply: Reply): Promise<Doubt | undefined> {
    const unconfirmed = (why: string): Judgement =>
      judged('unconfirmed', 'not known', `it answered with success, but ${why}`)
    try {
      for (let count = 1; count <= LOOKS; count++) {
        if (count > 1) await sleep(LOOK_INTERVAL_MS)
        const isShown = await look(reply)
        if (isShown) return undefined
        if (isShown === undefined) return unconfirmed(`the replies lack what would show ${shows}`)
      }
      return failing('failed', `it answered with success, but a read does not show ${shows}`)
    } catch (error) {
      if (error instanceof Contradiction) return failing('failed', `it answered with success, but ${error.message}`)
      if (error instanceof Stopped) return { ...unconfirmed(error.message), stop: error }
      throw error
    }
  }

  /** Call it before the write, which may take effect although it fails. `undo` throws `Stopped` if it cannot. */
  undoLater(what: string, undo: () => Promise<unknown>): void {
    this.undos.push({ what, undo })
  }

  /** Undoes all, the latest first, also after an interruption. Returns what it could not. */
  async undoAll(): Promise<string[]> {
    this.interruption = undefined
    const leftovers = []
    for (const { what, undo } of this.undos.splice(0).reverse()) {
      const failure = await undo().then(
        () => undefined,
        (error: Error) => error.message.replace('its journey', 'undoing it'),
      )
      if (failure) leftovers.push(`${what} (${failure})`)
    }
    return leftovers
  }
}
