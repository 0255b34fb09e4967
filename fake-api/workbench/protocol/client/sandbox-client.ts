import type * as z from 'zod'
import type { Tokens } from '~fake/identity/tokens'
import { type Builders, buildersOn } from './builders-client'
import type { DataChange, DataReply } from '../data'
import { Caller } from './caller'
import { asForm, type Connection, query } from './connection'
import {
  type CallFilter,
  findCalls,
  type JournalCall,
  type JournalSource,
  type Patience,
  unexpectedCalls,
} from './journal-calls'
import type { AnyEndpoint, AnyScenario, AnyUser, NamesOf, ScenarioNamed, Target, UserNamed } from '../names'
import type { HarOptions, HarReport } from '../har'
import type { RecorderState, ScenarioNames } from '../recorder'
import {
  type configOverrides,
  type CurrentCode,
  DEFAULT_SANDBOX,
  type Fault,
  type JournalEntry,
  type Mail,
  type NewFault,
  type newSandbox,
  type SandboxInfo,
  type SandboxState,
  type scannerSetting,
} from '../schemas'
import type { SandboxSettings } from '../settings'

export type SandboxOptions<Id extends string> = z.input<typeof newSandbox> & { scenario?: ScenarioNamed<Id> }

export class SandboxClient implements SandboxInfo {
  readonly id: string
  readonly config: SandboxInfo['config']
  readonly portalUrl: string
  readonly create: Builders = buildersOn((changes) => this.changeData(changes))
  private readonly journalSource: JournalSource = {
    endpoints: () => this.control.send('GET', '/endpoints'),
    summaries: () => this.send('GET', '/journal?brief=true'),
    entries: () => this.journal(),
  }

  constructor(
    private readonly control: Connection,
    info: SandboxInfo,
  ) {
    this.id = info.id
    this.config = info.config
    this.portalUrl = info.portalUrl
  }

  /** The address that opens a page in this sandbox, signed in as `as`, or signed out if that is empty. */
  url<User extends AnyUser>(target: Target<User> = {}): string {
    const token = target.as && this.id === DEFAULT_SANDBOX ? this.control.token : undefined
    return `${this.portalUrl}?${query({ ...target, token })}`
  }

  tokens<User extends AnyUser>(email: UserNamed<User>): Promise<Tokens> {
    return this.send('POST', '/tokens', { email })
  }

  /** Makes the contract's calls as this user, without a browser. */
  as<User extends AnyUser>(email: UserNamed<User>): Caller {
    return new Caller(async () => {
      const [{ idToken }, { config }] = await Promise.all([this.tokens<string>(email), this.state()])
      return { idToken, config }
    })
  }

  /** All of the changes, or none. */
  changeData(changes: DataChange[]): Promise<DataReply> {
    return this.send('POST', '/data', changes)
  }

  /** The second-factor code that this user would type now. */
  async code<User extends AnyUser>(email: UserNamed<User>): Promise<string> {
    const codes = await this.send<CurrentCode[]>('GET', '/codes')
    const own = codes.find((entry) => entry.email === email.trim().toLowerCase())
    if (!own) throw new Error(`${email} has no authenticator app, and no code was sent in the last three minutes.`)
    return own.code
  }

  addFault<Name extends AnyEndpoint, User extends AnyUser>(
    fault: NewFault & { match: NamesOf<Name, User> },
  ): Promise<Fault> {
    return this.send('POST', '/faults', fault)
  }

  removeFault(id: string): Promise<void> {
    return this.send('DELETE', `/faults/${id}`)
  }

  /** Ahead of the rules that shadow it. */
  putFaultFirst(id: string): Promise<void> {
    return this.send('POST', `/faults/${id}/first`)
  }

  clearFaults(): Promise<void> {
    return this.send('DELETE', '/faults')
  }

  setScanner(setting: z.input<typeof scannerSetting>): Promise<void> {
    return this.send('PUT', '/scanner', setting)
  }

  setDialect(dialect: SandboxSettings['dialect']): Promise<SandboxState> {
    return this.send('PUT', '/dialect', { dialect })
  }

  setNetwork(network: SandboxSettings['network']): Promise<SandboxState> {
    return this.send('PUT', '/network', network)
  }

  setPool(options: SandboxSettings['pool']): Promise<SandboxState> {
    return this.send('PUT', '/pool', options)
  }

  overrideConfig(overrides: z.input<typeof configOverrides>): Promise<void> {
    return this.send('PUT', '/config', overrides)
  }

  advanceClock(advanceSeconds: number): Promise<{ now: string }> {
    return this.send('POST', '/clock', { advanceSeconds })
  }

  mail(): Promise<Mail[]> {
    return this.send('GET', '/mail')
  }

  journal(): Promise<JournalEntry[]> {
    return this.send('GET', '/journal')
  }

  clearJournal(): Promise<void> {
    return this.send('DELETE', '/journal')
  }

  /** The journal's calls that match, oldest first. */
  calls<Name extends AnyEndpoint, User extends AnyUser>(
    filter: CallFilter & NamesOf<Name, User> = {},
  ): Promise<JournalCall[]> {
    return findCalls(this.journalSource, filter)
  }

  /** The first call that matches, or the `nth`, once it has ended. An earlier call counts, so there is no race. */
  async waitForCall<Name extends AnyEndpoint, User extends AnyUser>(
    filter: CallFilter & NamesOf<Name, User>,
    { nth = 1, ...patience }: Patience & { nth?: number } = {},
  ): Promise<JournalCall> {
    const calls = await findCalls(this.journalSource, filter, nth, patience)
    const call = calls[nth - 1]
    if (!call) throw await unexpectedCalls(this.journalSource, filter, `at least ${nth}`, calls.length)
    return call
  }

  /** Waits for `count` calls that match, and rejects if there are fewer or more. */
  async expectCalls<Name extends AnyEndpoint, User extends AnyUser>(
    filter: CallFilter & NamesOf<Name, User>,
    count: number,
    patience?: Patience,
  ): Promise<JournalCall[]> {
    const calls = await findCalls(this.journalSource, filter, count, patience)
    if (calls.length !== count) throw await unexpectedCalls(this.journalSource, filter, String(count), calls.length)
    return calls
  }

  state(): Promise<SandboxState> {
    return this.send('GET', '')
  }

  /** Back to the seeded data, or to the start of a scenario. */
  reset<Id extends AnyScenario>(options: SandboxOptions<Id> = {}): Promise<SandboxState> {
    return this.send('POST', '/reset', options)
  }

  /**
   * A reproduction file. User and page default to those of the last tab; an empty `as` is signed out.
   * The faults that fired on that tab's page are armed again in the file, unless `rearm` is false.
   */
  async export<User extends AnyUser>({ rearm, ...target }: Target<User> & { rearm?: boolean } = {}): Promise<Blob> {
    const parameters = query({ ...target, rearm: rearm?.toString() })
    return (await this.control.request('GET', `/sandboxes/${this.id}/export?${parameters}`)).blob()
  }

  /** Replaces all that is in this sandbox. */
  import(file: Blob): Promise<SandboxState> {
    return this.send('POST', '/import', asForm(file))
  }

  /** Replays a browser's recording here, in place of an earlier one. `url()` then opens the page that it ends on. */
  importHar(file: Blob, { anonymise, ...target }: HarOptions = {}): Promise<HarReport> {
    return this.send('POST', `/har?${query({ ...target, anonymise: anonymise?.toString() })}`, asForm(file))
  }

  /** The journal, as a file that a browser's network panel opens. */
  async exportHar(): Promise<Blob> {
    return (await this.control.request('GET', `/sandboxes/${this.id}/journal?format=har`)).blob()
  }

  /** From now on, the upstreams' last reply to each call in the journal answers that call. */
  keepUpstreamReplies(): Promise<SandboxState> {
    return this.send('POST', '/recording/keep-upstream')
  }

  /** Repeated calls get their first recorded reply again. */
  rewindRecording(): Promise<void> {
    return this.send('POST', '/recording/rewind')
  }

  clearRecording(): Promise<void> {
    return this.send('DELETE', '/recording')
  }

  /** While it is on, what is done in the portal and to this sandbox becomes the steps of a scenario. */
  record(isOn = true): Promise<RecorderState> {
    return this.send('PUT', '/recorder', { isOn })
  }

  /** Those steps, as the text of a scenario file. */
  async recordedScenario(names: Partial<ScenarioNames> = {}): Promise<string> {
    return (await this.control.request('GET', `/sandboxes/${this.id}/recorder/scenario?${query(names)}`)).text()
  }

  delete(): Promise<void> {
    return this.send('DELETE', '')
  }

  private send<Reply>(method: string, path: string, body?: unknown): Promise<Reply> {
    return this.control.send(method, `/sandboxes/${this.id}${path}`, body)
  }
}
