import { randomUUID } from 'node:crypto'
import { createWriteStream } from 'node:fs'
import { mkdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { Readable } from 'node:stream'
import { buffer, json } from 'node:stream/consumers'
import { pipeline } from 'node:stream/promises'
import { crc32 } from 'node:zlib'
import { describeIssues } from '../../../client/shared/issues'
import { ApiError, badRequest } from '../../world/errors'
import { readZip, type ZipEntry } from '../../storage/read-zip'
import { megabytes } from '../sandboxes/limits'
import type { Origin, Sandbox } from '../sandboxes/sandbox'
import type { Sandboxes } from '../sandboxes/sandboxes'
import { ENTRIES, type Manifest, manifest, manifestHeader, VERSION } from './manifest'
import { restoreDatabase } from './restore-database'

const MAX_ENTRIES = 20_000
const MAX_MANIFEST_BYTES = 384 * 1024 ** 2
const MAX_DATABASE_BYTES = 512 * 1024 ** 2
const BLOB_ENTRY = new RegExp(`^${ENTRIES.blobPrefix}([\\w-]{1,100})$`)
/** Safari unpacks a download, and packing the folder again puts its name in front of every entry. */
const WRAPPING_FOLDER = new RegExp(`^(?!${ENTRIES.blobPrefix})[^/]+/`)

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

async function readManifest(entry: ZipEntry): Promise<Manifest> {
  const given = entry.size <= MAX_MANIFEST_BYTES ? await json(verified(entry)) : undefined
  const header = manifestHeader.safeParse(given).data
  if (!header) throw new Error('it is not a reproduction file')
  if (header.version > VERSION)
    throw new Error(
      `it was written by a newer version of client-portal (format ${header.version}; this one reads ${VERSION})`,
    )
  const { data, error } = manifest.safeParse(given)
  if (error) throw new Error(describeIssues(error, 'manifest'))
  return data
}

async function unpack(path: string, blobFolder: string, sandboxes: Sandboxes): Promise<Origin> {
  const { reproductionBytes } = sandboxes.limits
  const blobIds = new Set<string>()
  let described: Manifest | undefined
  let database: Buffer | undefined
  let [entries, bytes, blobBytes] = [0, 0, 0]
  for await (const entry of readZip(path)) {
    if (++entries > MAX_ENTRIES) throw new Error(`it has more than ${MAX_ENTRIES} entries`)
    if ((bytes += entry.size) > reproductionBytes) throw tooLarge(reproductionBytes)
    const name = entry.name.replace(WRAPPING_FOLDER, '')
    const blobId = BLOB_ENTRY.exec(name)?.[1]
    if (name === ENTRIES.manifest) described = await readManifest(entry)
    if (name === ENTRIES.database) {
      if (entry.size > MAX_DATABASE_BYTES)
        throw new Error(`its database is larger than ${megabytes(MAX_DATABASE_BYTES)}`)
      database = await buffer(verified(entry))
    }
    if (blobId) {
      const noRoom = sandboxes.diskProblem((blobBytes += entry.size))
      if (noRoom) throw new ApiError(413, noRoom)
      await pipeline(verified(entry), createWriteStream(join(blobFolder, blobId)))
      blobIds.add(blobId)
    }
  }
  if (!described || !database) throw new Error('it is not a reproduction file')
  return { database: restoreDatabase(database, described.now, blobIds), setup: described.setup, blobFolder }
}

function refuse(error: Error): never {
  if (error instanceof ApiError) throw error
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
  try {
    await mkdir(blobFolder, { recursive: true })
    await pipeline(source, createWriteStream(path)).catch(refuse)
    if (source.truncated) throw tooLarge(sandboxes.limits.reproductionBytes)
    const origin = await unpack(path, blobFolder, sandboxes).catch(refuse)
    return intoId === undefined ? sandboxes.create(origin) : sandboxes.reset(intoId, origin)
  } finally {
    await rm(staging, { recursive: true, force: true })
  }
}
