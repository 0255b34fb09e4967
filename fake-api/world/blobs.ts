import { createHash, randomUUID } from 'node:crypto'
import { createWriteStream, existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { folderGone } from './errors'

export interface WrittenBlob {
  blobId: string
  size: number
  md5: string
}

/** Immutable files in one folder. A blob gets its name only when it is whole, so half a file is never served. */
export class Blobs {
  /** On disk, or promised to a write that is under way. */
  bytes = 0

  constructor(
    readonly folder: string,
    private readonly closed: AbortSignal,
  ) {}

  /** An id can come from a scenario or a reproduction file, and must not lead out of the folder. */
  path(blobId: string): string {
    return join(this.folder, encodeURIComponent(blobId))
  }

  async write(
    source: AsyncIterable<Buffer> | Iterable<Buffer>,
    expectedBytes: number,
    blobId: string = randomUUID(),
  ): Promise<WrittenBlob> {
    this.closed.throwIfAborted()
    mkdirSync(this.folder, { recursive: true })
    const partial = this.path(`${randomUUID()}.partial`)
    const hash = createHash('md5')
    let size = 0
    async function* measured(): AsyncGenerator<Buffer> {
      for await (const chunk of source) {
        hash.update(chunk)
        size += chunk.length
        yield chunk
      }
    }
    this.bytes += expectedBytes
    try {
      await pipeline(measured, createWriteStream(partial), { signal: this.closed })
      this.closed.throwIfAborted()
      renameSync(partial, this.path(blobId))
    } catch (error) {
      this.bytes -= expectedBytes
      await rm(partial, { force: true })
      throw this.closed.aborted || existsSync(this.folder) ? error : folderGone()
    }
    return { blobId, size, md5: hash.digest('hex') }
  }

  remove(blobId: string): void {
    this.bytes -= statSync(this.path(blobId), { throwIfNoEntry: false })?.size ?? 0
    rmSync(this.path(blobId), { force: true })
  }

  /** Deletes what nothing refers to any more, and what a crash left half written. */
  keepOnly(blobIds: Set<string>): void {
    this.bytes = 0
    for (const name of existsSync(this.folder) ? readdirSync(this.folder) : []) {
      if (blobIds.has(name)) this.bytes += statSync(this.path(name)).size
      else rmSync(join(this.folder, name), { force: true })
    }
  }
}
