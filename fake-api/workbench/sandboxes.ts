import { randomBytes } from 'node:crypto'
import { rmSync } from 'node:fs'
import { openDatabase } from '../../db/database'
import type { Profile } from '../../seeds/profiles'
import { badRequest, found } from '../errors'
import { loadSigningKey, type SigningKey } from '../identity/signing-key'
import type { DataFolder } from './data-folder'
import { Sandbox } from './sandbox'
import { template } from './templates'

export const DEFAULT_SANDBOX = 'default'

/** `default` lives on disk. The others are in-memory copies of a seeded template. */
export class Sandboxes {
  private readonly byId = new Map<string, Sandbox>()
  private key: Promise<SigningKey> | undefined

  constructor(
    private readonly folder: DataFolder,
    private readonly profile: Profile,
    private readonly seed: number,
  ) {}

  async openDefault(): Promise<void> {
    this.open(DEFAULT_SANDBOX, this.folder.hasDefault() ? undefined : await template(this.profile, this.seed))
  }

  find(id: string): Sandbox | undefined {
    const sandbox = this.byId.get(id)
    if (sandbox) sandbox.lastUsedAt = Date.now()
    return sandbox
  }

  get(id: string): Sandbox {
    return found(this.find(id), `Sandbox ${id}`)
  }

  async create(profile = this.profile): Promise<Sandbox> {
    return this.open(randomBytes(8).toString('hex'), await template(profile, this.seed))
  }

  async reset({ id, profile }: Sandbox): Promise<Sandbox> {
    const database = await template(profile, this.seed)
    this.get(id).db.$client.close()
    return this.open(id, database)
  }

  delete(sandbox: Sandbox): void {
    if (sandbox.id === DEFAULT_SANDBOX) throw badRequest('The default sandbox can be reset, but not deleted')
    this.byId.delete(sandbox.id)
    sandbox.db.$client.close()
    rmSync(sandbox.blobs.folder, { recursive: true, force: true })
  }

  close(): void {
    for (const { db } of this.byId.values()) db.$client.close()
    this.byId.clear()
    this.folder.close()
  }

  private readonly signingKey = (): Promise<SigningKey> => (this.key ??= loadSigningKey(this.folder.signingKeyPath))

  private open(id: string, database: Buffer | undefined): Sandbox {
    const { folder } = this
    if (id === DEFAULT_SANDBOX && database) folder.replaceDefault(database)
    const sandbox =
      id !== DEFAULT_SANDBOX && database
        ? new Sandbox(id, openDatabase(database), folder.sandboxBlobs(id), this.signingKey)
        : new Sandbox(id, folder.openDefault(), folder.defaultBlobs, this.signingKey)
    sandbox.blobs.keepOnly(database ? new Set() : sandbox.uploadedBlobIds())
    this.byId.set(id, sandbox)
    return sandbox
  }
}
