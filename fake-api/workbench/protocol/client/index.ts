import { asForm, Connection } from './connection'
import type { AnyScenario } from '../names'
import { SandboxClient, type SandboxOptions } from './sandbox-client'

export { consoleAddress, ControlError } from './connection'
export { SandboxClient }

/** The control API, for the console, the command line and tests. */
export class ControlClient extends Connection {
  /** Makes a new sandbox of a reproduction file. */
  async importSandbox(file: Blob): Promise<SandboxClient> {
    return new SandboxClient(this, await this.send('POST', '/sandboxes/import', asForm(file)))
  }

  async createSandbox<Id extends AnyScenario>(options: SandboxOptions<Id> = {}): Promise<SandboxClient> {
    return new SandboxClient(this, await this.send('POST', '/sandboxes', options))
  }

  async sandbox(id: string): Promise<SandboxClient> {
    return new SandboxClient(this, await this.send('GET', `/sandboxes/${encodeURIComponent(id)}`))
  }
}
