import { createHash, randomUUID } from 'node:crypto'
import { createWriteStream, existsSync, readdirSync, rmSync } from 'node:fs'
import { mkdir, rename, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { pipeline } from 'node:stream/promises'

export interface WrittenBlob {
  blobId: string
  size: number
  md5: string
}

/** Immutable files in one folder. A blob gets its name only when it is whole, so half a file is never served. */
export class Blobs {
  constructor(readonly folder: string) {}

  path(blobId: string): string {
    return join(this.folder, blobId)
  }

  async write(source: AsyncIterable<Buffer> | Iterable<Buffer>, blobId: string = randomUUID()): Promise<WrittenBlob> {
    await mkdir(this.folder, { recursive: true })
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
    try {
      await pipeline(measured, createWriteStream(partial))
      await rename(partial, this.path(blobId))
    } finally {
      await rm(partial, { force: true })
    }
    return { blobId, size, md5: hash.digest('hex') }
  }

  /** Deletes what nothing refers to any more, and what a crash left half written. */
  keepOnly(blobIds: Set<string>): void {
    const names = existsSync(this.folder) ? readdirSync(this.folder) : []
    for (const name of names) if (!blobIds.has(name)) rmSync(this.path(name), { force: true })
  }
}
