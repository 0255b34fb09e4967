import type * as z from 'zod'
import type { Tokens } from '~fake/identity/tokens'
import { type Builders, buildersOn } from './builders-client'
import type { DataChange, DataReply } from '../data'
import { Caller } from './caller'
import { type Connection, query } from './connection'
import { OperationsClient } from './operations-client'
import { type SandboxOperations, sandboxOperations } from '../operations'
import { atLeast, type CallFilter, findCalls, type JournalCall, type Patience, unexpectedCalls } from './journal-calls'
import type { AnyEndpoint, AnyScenario, AnyUser, NamesOf, ScenarioNamed, Target, UserNamed } from '../names'
import type { HarOptions, HarReport } from '../har'
import { type HeldCall, heldLike } from '../held'
import type { RecorderState, ScenarioNames } from '../recorder'
import {
  type configOverrides,
  DEFAULT_SANDBOX,
  type Fault,
  type JournalEntry,
  type Mail,
  type NewFault,
  type newSandbox,
  type SandboxInfo,
  type SandboxState,
  type ScannerSetting,
  type scannerSetting,
} from '../schemas'
import type { SandboxSettings } from '../settings'
import type { CheckpointInfo, RowChange, Rows } from '../tables'

export type SandboxOptions<Id extends string> = z.input<typeof newSandbox> & { scenario?: ScenarioNamed<Id> }

interface RealDataOption {
  /** Leaves what came from real hosts unmasked. */
  keepRealData?: boolean
}

export function operationsOn(control: Connection, sandboxId: string): OperationsClient<SandboxOperations> {
  return new OperationsClient(control, sandboxOperations, `/sandboxes/${encodeURIComponent(sandboxId)}`)
}

export class SandboxClient implements SandboxInfo {
  readonly id: string
  readonly config: SandboxInfo['config']
  readonly portalUrl: string
  /** Every operation on a sandbox, by its name: `operations.call('listUsers')`. The methods are shorter for the usual ones. */
  readonly operations: OperationsClient<SandboxOperations>
  readonly create: Builders = buildersOn((changes) => this.changeData(changes))

  constructor(
    private readonly control: Connection,
    info: SandboxInfo,
  ) {
    this.operations = operationsOn(control, info.id)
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
    return this.operations.call('getTokens', { email })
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
    return this.operations.call('changeData', changes)
  }

  /** The first 50 rows that have these values, unless `limit` and `offset` say otherwise, and how many there are. */
  rows(table: string, filter: Record<string, unknown> = {}): Promise<Rows> {
    return this.operations.call('readTable', { ...filter, table })
  }

  /** Remembers data, files, clock, faults and settings under a name. */
  checkpoint(name: string): Promise<CheckpointInfo> {
    return this.operations.call('makeCheckpoint', { name })
  }

  changesSince(name: string): Promise<RowChange[]> {
    return this.operations.call('listChanges', { name })
  }

  restore(name: string): Promise<SandboxState> {
    return this.operations.call('restoreCheckpoint', { name })
  }

  /** Another sandbox, which starts at this one's checkpoint. */
  async fork(name: string): Promise<SandboxClient> {
    return new SandboxClient(this.control, await this.operations.call('forkCheckpoint', { name }))
  }

  /** The second-factor code that this user would type now. */
  async code<User extends AnyUser>(email: UserNamed<User>): Promise<string> {
    const codes = await this.operations.call('listCodes')
    const own = codes.find((entry) => entry.email === email.trim().toLowerCase())
    if (!own) throw new Error(`${email} has no authenticator app, and no code was sent in the last three minutes.`)
    return own.code
  }

  addFault<Name extends AnyEndpoint, User extends AnyUser>(
    fault: NewFault & { match: NamesOf<Name, User> },
  ): Promise<Fault> {
    return this.operations.call('addFault', fault)
  }

  removeFault(id: string): Promise<void> {
    return this.operations.call('removeFault', { faultId: id })
  }

  /** Ahead of the rules that shadow it. */
  putFaultFirst(id: string): Promise<void> {
    return this.operations.call('putFaultFirst', { faultId: id })
  }

  clearFaults(): Promise<void> {
    return this.operations.call('clearFaults')
  }

  /** The calls that a `hold` fault keeps waiting, oldest first. */
  held(): Promise<HeldCall[]> {
    return this.operations.call('listHeld')
  }

  /** The oldest held call that matches, or the `nth`, once there is one. */
  async waitForHeld<Name extends AnyEndpoint, User extends AnyUser>(
    filter: NamesOf<Name, User> = {},
    { nth = 1, ...patience }: Patience & { nth?: number } = {},
  ): Promise<HeldCall> {
    const calls = await atLeast(nth, async () => heldLike(await this.held(), filter), patience)
    const call = calls[nth - 1]
    if (!call) throw await unexpectedCalls(this.operations, filter, `${nth} held`, calls.length)
    return call
  }

  /** Resolves once its handler has run. `drop` cuts the connection instead, and a request that is cut never runs. */
  release(heldId: string, { drop }: { drop?: boolean } = {}): Promise<void> {
    return this.operations.call('release', { heldId, drop })
  }

  setScanner(setting: z.input<typeof scannerSetting>): Promise<ScannerSetting> {
    return this.operations.call('setScanner', setting)
  }

  setDialect(dialect: SandboxSettings['dialect']): Promise<SandboxState> {
    return this.operations.call('setDialect', { dialect })
  }

  setNetwork(network: SandboxSettings['network']): Promise<SandboxState> {
    return this.operations.call('setNetwork', network)
  }

  setPool(options: SandboxSettings['pool']): Promise<SandboxState> {
    return this.operations.call('setPool', options)
  }

  overrideConfig(overrides: z.input<typeof configOverrides>): Promise<SandboxState> {
    return this.operations.call('overrideConfig', overrides)
  }

  advanceClock(advanceSeconds: number): Promise<{ now: string }> {
    return this.operations.call('moveClock', { advanceSeconds })
  }

  /** Forward to an instant, or to noon in UTC on a day. */
  setClock(to: string): Promise<{ now: string }> {
    return this.operations.call('moveClock', { to })
  }

  mail(): Promise<Mail[]> {
    return this.operations.call('listMail')
  }

  journal(): Promise<JournalEntry[]> {
    return this.operations.call('getJournal') as Promise<JournalEntry[]>
  }

  clearJournal(): Promise<void> {
    return this.operations.call('clearJournal')
  }

  /** The journal's calls that match, oldest first. */
  calls<Name extends AnyEndpoint, User extends AnyUser>(
    filter: CallFilter & NamesOf<Name, User> = {},
  ): Promise<JournalCall[]> {
    return findCalls(this.operations, filter)
  }

  /** The first call that matches, or the `nth`, once it has ended. An earlier call counts, so there is no race. */
  async waitForCall<Name extends AnyEndpoint, User extends AnyUser>(
    filter: CallFilter & NamesOf<Name, User>,
    { nth = 1, ...patience }: Patience & { nth?: number } = {},
  ): Promise<JournalCall> {
    const calls = await findCalls(this.operations, filter, nth, patience)
    const call = calls[nth - 1]
    if (!call) throw await unexpectedCalls(this.operations, filter, `at least ${nth}`, calls.length)
    return call
  }

  /** Waits for `count` calls that match, and rejects if there are fewer or more. */
  async expectCalls<Name extends AnyEndpoint, User extends AnyUser>(
    filter: CallFilter & NamesOf<Name, User>,
    count: number,
    patience?: Patience,
  ): Promise<JournalCall[]> {
    const calls = await findCalls(this.operations, filter, count, patience)
    if (calls.length !== count) throw await unexpectedCalls(this.operations, filter, String(count), calls.length)
    return calls
  }

  state(): Promise<SandboxState> {
    return this.operations.call('getState')
  }

  /** Back to the seeded data, or to the start of a scenario. */
  reset<Id extends AnyScenario>(options: SandboxOptions<Id> = {}): Promise<SandboxState> {
    return this.operations.call('reset', options)
  }

  /**
   * A reproduction file. User and page default to those of the last tab; an empty `as` is signed out.
   * The faults that fired on that tab's page are armed again in the file, unless `rearm` is false.
   */
  async export<User extends AnyUser>(options: Target<User> & RealDataOption & { rearm?: boolean } = {}): Promise<Blob> {
    return (await this.operations.respond('export', options)).blob()
  }

  /** Replaces all that is in this sandbox. */
  import(file: Blob): Promise<SandboxState> {
    return this.operations.call('import', undefined, file)
  }

  /** Replays a browser's recording here, in place of an earlier one. `url()` then opens the page that it ends on. */
  importHar(file: Blob, options: HarOptions = {}): Promise<HarReport> {
    return this.operations.call('importHar', options, file)
  }

  /** The journal, as a file that a browser's network panel opens. */
  async exportHar(options: RealDataOption = {}): Promise<Blob> {
    return (await this.operations.respond('getJournal', { format: 'har', ...options })).blob()
  }

  /** From now on, the upstreams' last reply to each call in the journal answers that call. */
  keepUpstreamReplies(): Promise<SandboxState> {
    return this.operations.call('keepUpstreamReplies')
  }

  /** Repeated calls get their first recorded reply again. */
  rewindRecording(): Promise<void> {
    return this.operations.call('rewindReplay')
  }

  clearRecording(): Promise<void> {
    return this.operations.call('clearReplay')
  }

  /** While it is on, what is done in the portal and to this sandbox becomes the steps of a scenario. */
  record(isOn = true): Promise<RecorderState> {
    return this.operations.call('switchRecorder', { isOn })
  }

  /** Those steps, as the text of a scenario file. */
  async recordedScenario(options: Partial<ScenarioNames> & RealDataOption = {}): Promise<string> {
    return (await this.operations.respond('getRecordedScenario', options)).text()
  }

  delete(): Promise<void> {
    return this.operations.call('delete')
  }
}
