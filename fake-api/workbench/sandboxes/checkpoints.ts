import { randomUUID } from 'node:crypto'
import { linkSync, mkdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { didYouMean } from '~shared/similar-name'
import { foldText } from '~shared/text'
import { edited, migrateDatabase, serialised } from '~db/database'
import { uploadedBlobIds } from '~fake/storage/uploaded-blobs'
import { ApiError, conflict } from '~fake/world/errors'
import { type CheckpointInfo, MAX_CHECKPOINTS } from '~workbench/protocol/tables'
import type { RealData } from '~workbench/traffic/real-data/real-data'
import type { DataFolder } from './data-folder'
import type { Origin, Sandbox, Setup } from './sandbox'

export interface Checkpoint {
  name: string
  madeAt: string
  database: Buffer
  setup: Setup
  /** The sandbox's own and no copy, since a tab may repeat after a restore what it was shown later. */
  realData: RealData
  /** Its uploads, by the names of their files. */
  blobs: { folder: string; names: string[]; bytes: number }
}

const remove = (folder: string): void => rmSync(folder, { recursive: true, force: true, maxRetries: 3 })

/** The checkpoints of all sandboxes. They outlast a reset or a restore, and end with their sandbox. */
export class Checkpoints {
  private readonly bySandbox = new Map<string, Checkpoint[]>()

  constructor(private readonly dataFolder: DataFolder) {}

  get memoryBytes(): number {
    return this.all().reduce((sum, { database }) => sum + database.length, 0)
  }

  /** As if no file were shared with a sandbox, which may drop its own at any time. */
  get diskBytes(): number {
    return this.all().reduce((sum, { blobs }) => sum + blobs.bytes, 0)
  }

  /** Oldest first. */
  list(sandboxId: string): CheckpointInfo[] {
    return this.of(sandboxId).map(({ name, madeAt, database }) => ({ name, madeAt, bytes: database.length }))
  }

  get(sandboxId: string, name: string): Checkpoint {
    const checkpoint = this.find(sandboxId, name)
    if (checkpoint) return checkpoint
    const advice = didYouMean(
      name,
      this.of(sandboxId).map((known) => known.name),
    )
    throw new ApiError(404, `There is no checkpoint '${name}'. ${advice ?? ''}`.trim())
  }

  add(sandbox: Sandbox, name: string): void {
    const { id, db, blobs, clock } = sandbox
    if (this.find(id, name))
      throw conflict(`There is a checkpoint '${name}' already. Choose another name, or delete it.`)
    if (this.of(id).length >= MAX_CHECKPOINTS)
      throw new ApiError(429, `A sandbox has at most ${MAX_CHECKPOINTS} checkpoints. Delete one first.`)
    const names = [...uploadedBlobIds(db)].map(encodeURIComponent)
    const checkpoint = {
      name,
      madeAt: clock.instant(),
      database: serialised(db),
      setup: structuredClone(sandbox.setup()),
      realData: sandbox.realData,
      blobs: { folder: this.linked(blobs.folder, names), names, bytes: blobs.bytes },
    }
    this.bySandbox.set(id, [...this.of(id), checkpoint])
  }

  /** Gives `use` what a sandbox is made of, and clears away whatever it does not take. */
  withOrigin<Result>(
    { madeAt, database, setup, realData, blobs }: Checkpoint,
    use: (origin: Origin) => Result,
  ): Result {
    const blobFolder = this.linked(blobs.folder, blobs.names)
    try {
      return use({ database, setup: { ...structuredClone(setup), resumeAt: madeAt, realData }, blobFolder })
    } finally {
      remove(blobFolder)
    }
  }

  delete(sandboxId: string, checkpoint: Checkpoint): void {
    this.bySandbox.set(
      sandboxId,
      this.of(sandboxId).filter((other) => other !== checkpoint),
    )
    remove(checkpoint.blobs.folder)
  }

  deleteAll(sandboxId: string): void {
    for (const checkpoint of this.of(sandboxId)) remove(checkpoint.blobs.folder)
    this.bySandbox.delete(sandboxId)
  }

  migrate(): void {
    for (const checkpoint of this.all()) checkpoint.database = edited(checkpoint.database, migrateDatabase)
  }

  private all(): Checkpoint[] {
    return [...this.bySandbox.values()].flat()
  }

  private of(sandboxId: string): Checkpoint[] {
    return this.bySandbox.get(sandboxId) ?? []
  }

  private find(sandboxId: string, name: string): Checkpoint | undefined {
    return this.of(sandboxId).find((known) => foldText(known.name) === foldText(name))
  }

  /** A new folder with the same files. An upload never changes, so a hard link is as good as a copy. */
  private linked(from: string, names: string[]): string {
    const folder = this.dataFolder.sandboxBlobs(`checkpoint-${randomUUID()}`)
    mkdirSync(folder, { recursive: true })
    try {
      for (const name of names) linkSync(join(from, name), join(folder, name))
      return folder
    } catch (error) {
      remove(folder)
      throw (error as NodeJS.ErrnoException).code === 'ENOENT'
        ? conflict('An uploaded file is gone from the data folder.')
        : error
    }
  }
}
