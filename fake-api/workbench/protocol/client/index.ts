import type { AnyScenario } from '../names'
import { workbenchOperations } from '../operations'
import { Connection } from './connection'
import { OperationsClient } from './operations-client'
import { operationsOn, SandboxClient, type SandboxOptions } from './sandbox-client'

export { ControlError } from './connection'
export { SandboxClient }

/** The control API, for the console, the command line and tests. */
export class ControlClient extends Connection {
  /** Every operation that is about no single sandbox, by its name: `operations.call('listPersonas')`. */
  readonly operations = new OperationsClient(this, workbenchOperations)

  /** Makes a new sandbox of a reproduction file. */
  async importSandbox(file: Blob): Promise<SandboxClient> {
    return new SandboxClient(this, await this.operations.call('importSandbox', undefined, file))
  }

  async createSandbox<Id extends AnyScenario>(options: SandboxOptions<Id> = {}): Promise<SandboxClient> {
    return new SandboxClient(this, await this.operations.call('createSandbox', options))
  }

  async sandbox(id: string): Promise<SandboxClient> {
    return new SandboxClient(this, await operationsOn(this, id).call('getState'))
  }
}
