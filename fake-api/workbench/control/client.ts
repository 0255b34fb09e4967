import type * as z from 'zod'
import type { Tokens } from '../../identity/tokens'
import {
  type configOverrides,
  CONTROL_PREFIX,
  type Fault,
  type JournalEntry,
  type Mail,
  type NewFault,
  type newSandbox,
  type SandboxInfo,
  type SandboxState,
  type scannerSetting,
} from './schemas'

/** The control API, for the console, the command line and tests. */
export class ControlClient {
  constructor(readonly apiUrl: string) {}

  async send<Reply>(method: string, path: string, body?: unknown): Promise<Reply> {
    const init =
      body === undefined ? {} : { body: JSON.stringify(body), headers: { 'Content-Type': 'application/json' } }
    const response = await fetch(`${this.apiUrl}${CONTROL_PREFIX}${path}`, { method, ...init })
    const reply: unknown = await response.json()
    if (!response.ok) throw new Error((reply as { message: string }).message)
    return reply as Reply
  }

  async createSandbox(options: z.input<typeof newSandbox> = {}): Promise<SandboxClient> {
    return new SandboxClient(this, await this.send('POST', '/sandboxes', options))
  }

  async sandbox(id: string): Promise<SandboxClient> {
    return new SandboxClient(this, await this.send('GET', `/sandboxes/${id}`))
  }
}

export class SandboxClient implements SandboxInfo {
  readonly id: string
  readonly config: SandboxInfo['config']
  readonly portalUrl: string

  constructor(
    private readonly control: ControlClient,
    info: SandboxInfo,
  ) {
    this.id = info.id
    this.config = info.config
    this.portalUrl = info.portalUrl
  }

  /** The address that opens a page in this sandbox, signed in if `as` is given. */
  url(target: { as?: string; to?: string } = {}): string {
    const given = Object.entries(target).filter(([, value]) => value)
    return `${this.portalUrl}?${new URLSearchParams(given)}`
  }

  tokens(email: string): Promise<Tokens> {
    return this.send('POST', '/tokens', { email })
  }

  addFault(fault: NewFault): Promise<Fault> {
    return this.send('POST', '/faults', fault)
  }

  clearFaults(): Promise<void> {
    return this.send('DELETE', '/faults')
  }

  setScanner(setting: z.input<typeof scannerSetting>): Promise<void> {
    return this.send('PUT', '/scanner', setting)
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

  state(): Promise<SandboxState> {
    return this.send('GET', '')
  }

  /** Back to the seeded data, or to the start of a scenario. */
  reset(options: z.input<typeof newSandbox> = {}): Promise<SandboxState> {
    return this.send('POST', '/reset', options)
  }

  delete(): Promise<void> {
    return this.send('DELETE', '')
  }

  private send<Reply>(method: string, path: string, body?: unknown): Promise<Reply> {
    return this.control.send(method, `/sandboxes/${this.id}${path}`, body)
  }
}
