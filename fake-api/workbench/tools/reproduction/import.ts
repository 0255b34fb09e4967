import { randomUUID } from 'node:crypto'
import { createWriteStream, existsSync } from 'node:fs'
import { mkdir, readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { crc32 } from 'node:zlib'
import { readZip, type ZipEntry } from '~fake/storage/read-zip'
import { diskTrouble } from '~fake/world/disk-errors'
import { ApiError, badRequest, folderGone } from '~fake/world/errors'
import { megabytes } from '~workbench/protocol/limits'
import type { Sandbox } from '~workbench/sandboxes/sandbox'
import type { Sandboxes } from '~workbench/sandboxes/sandboxes'
import { Worker } from '~workbench/sandboxes/worker/worker'
import type { Unpacked } from '~workbench/sandboxes/packed/check-unpacked'
import { MAX_JOURNAL_BYTES } from '~workbench/sandboxes/packed/journal-file'
import { ENTRIES } from '~workbench/sandboxes/packed/manifest'

const MAX_ENTRIES = 20_000
/** The entries besides uploads, with the most that each may hold. */
const PARTS = [
  { part: 'manifest', maxBytes: 96 * 1024 ** 2 },
  { part: 'journal', maxBytes: MAX_JOURNAL_BYTES },
  { part: 'database', maxBytes: 512 * 1024 ** 2 },
] as const
const BLOB_ENTRY = new RegExp(`^${ENTRIES.blobPrefix}([\\w-]{1,100})$`)
/** Safari unpacks a download, and packing the folder again puts its name in front of every entry. */
const WRAPPING_FOLDER = new RegExp(`^(?!${ENTRIES.blobPrefix})[^/]+/`)

const checker = new Worker({ limitMs: 60_000, limitMegabytes: 1024, idleMs: 30_000 })

export const tooLarge = (maxBytes: number): ApiError =>
  new ApiError(413, `This reproduction file is too large: the limit is ${megabytes(maxBytes)}.`)

/** The ZIP reader checks sizes, but not checksums. */
async function* verified(entry: ZipEntry): AsyncGenerator<Buffer> {
  let checksum = 0
  for await (const chunk of (await entry.open()) as AsyncIterable<Buffer>) {
    checksum = crc32(chunk, checksum)
    yield chunk
  }
  if (checksum !== entry.crc32) throw new Error(`${entry.name} is damaged`)
}

/** Streams the entries to disk, and looks into none. */
async function unpack(path: string, into: Unpacked, sandboxes: Sandboxes): Promise<void> {
  const { reproductionBytes } = sandboxes.limits
  let [entries, bytes, blobBytes] = [0, 0, 0]
  for await (const entry of readZip(path)) {
    if (++entries > MAX_ENTRIES) throw new Error(`it has more than ${MAX_ENTRIES} entries`)
    if ((bytes += entry.size) > reproductionBytes) throw tooLarge(reproductionBytes)
    const name = entry.name.replace(WRAPPING_FOLDER, '')
    const known = PARTS.find(({ part }) => ENTRIES[part] === name)
    if (known) {
      if (entry.size > known.maxBytes) throw new Error(`its ${known.part} is larger than ${megabytes(known.maxBytes)}`)
      await pipeline(verified(entry), createWriteStream(into[known.part]))
    }
    const blobId = BLOB_ENTRY.exec(name)?.[1]
    if (blobId) {
      const noRoom = sandboxes.diskProblem((blobBytes += entry.size))
      if (noRoom) throw new ApiError(413, noRoom)
      await pipeline(verified(entry), createWriteStream(join(into.blobFolder, blobId)))
    }
  }
  if (!existsSync(into.manifest) || !existsSync(into.database)) throw new Error('it is not a reproduction file')
}

function refuse(error: Error): never {
  if (error instanceof ApiError || diskTrouble(error)) throw error
  const reason = /central directory/i.test(error.message)
    ? 'it is not a reproduction file, or it is cut short or damaged'
    : error.message
  throw badRequest(`This file cannot be imported: ${reason}.`)
}

/** Unpacks and checks the whole file apart, and only then makes a sandbox of it, or replaces the one that is named. */
export async function importReproduction(
  sandboxes: Sandboxes,
  source: Readable & { truncated?: boolean },
  intoId?: string,
): Promise<Sandbox> {
  const staging = sandboxes.folder.sandboxBlobs(`import-${randomUUID()}`)
  const [path, blobFolder] = [join(staging, 'reproduction.zip'), join(staging, 'blobs')]
  await mkdir(blobFolder, { recursive: true })
  try {
    await pipeline(source, createWriteStream(path)).catch(refuse)
    if (source.truncated) throw tooLarge(sandboxes.limits.reproductionBytes)
    const [manifest, database] = [join(staging, ENTRIES.manifest), join(staging, ENTRIES.database)]
    const unpacked = {
      manifest,
      journal: join(staging, ENTRIES.journal),
      database,
      blobFolder,
      receivedAtMs: Date.now(),
    }
    await unpack(path, unpacked, sandboxes).catch(refuse)
    await rm(path)
    const { setup } = await checker.run('checkImport', unpacked).catch(refuse)
    const origin = { database: await readFile(database), setup, blobFolder }
    await rm(database)
    return intoId === undefined ? sandboxes.create(origin) : sandboxes.reset(intoId, origin)
  } catch (error) {
    throw existsSync(staging) ? error : folderGone()
  } finally {
    await rm(staging, { recursive: true, force: true })
  }
}
