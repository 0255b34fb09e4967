import { createReadStream, statSync } from 'node:fs'
import { Readable } from 'node:stream'
import { serialised } from '~db/database'
import { uploadedBlobIds } from '~fake/storage/uploaded-blobs'
import { type NewZipEntry, writeZip } from '~fake/storage/write-zip'
import { ApiError, conflict } from '~fake/world/errors'
import type { JournalEntry, Place } from '~workbench/protocol/schemas'
import { MAX_FAULTS } from '~workbench/traffic/faults/faults'
import { megabytes } from '~workbench/protocol/limits'
import type { Sandbox } from '~workbench/sandboxes/sandbox'
import { journalToKeep } from '~workbench/sandboxes/packed/journal-file'
import { ENTRIES, FORMAT, type Manifest, VERSION } from '~workbench/sandboxes/packed/manifest'
import { maskJournal, maskPlace, maskReplies, maskStandIns } from '../mask/calls'
import { masksFor } from '../mask/masks'

const SLICE_BYTES = 256 * 1024
const MAX_INDENTED_LENGTH = 100_000

interface Opening {
  start: Place
  /** The calls of the current page meet again what they met. */
  rearms: boolean
  keepRealData?: boolean
}

interface Contents {
  manifest: Manifest
  journal: JournalEntry[]
  database: Buffer
}

function manifestOf(sandbox: Sandbox, { start, rearms }: Opening): Manifest {
  const { badge, data, faults, ...setup } = sandbox.setup()
  const fired = rearms ? sandbox.firedOnPage().slice(0, MAX_FAULTS - faults.length) : []
  return {
    format: FORMAT,
    version: VERSION,
    now: sandbox.clock.instant(),
    setup: {
      ...setup,
      faults: [...fired.map((rule) => ({ ...rule, matched: 0 })), ...faults],
      start,
      networkCounts: sandbox.link.savedCounts(rearms),
      hasRealData: sandbox.realData.isPresent,
    },
  }
}

/** In slices, so that other calls are answered between them. */
function fromMemory(name: string, bytes: Buffer): NewZipEntry {
  function* slices(): Generator<Buffer> {
    for (let start = 0; start < bytes.length; start += SLICE_BYTES) yield bytes.subarray(start, start + SLICE_BYTES)
  }
  return { name, size: bytes.length, compress: true, open: () => Readable.from(slices()) }
}

/** Indented for a reader, unless a large reply in it would grow many times over. */
function jsonEntry(name: string, value: unknown): NewZipEntry {
  const compact = JSON.stringify(value)
  return fromMemory(name, Buffer.from(compact.length > MAX_INDENTED_LENGTH ? compact : JSON.stringify(value, null, 2)))
}

function uploadEntry({ blobs }: Sandbox, blobId: string): NewZipEntry {
  const path = blobs.path(blobId)
  const size = statSync(path, { throwIfNoEntry: false })?.size
  if (size === undefined)
    throw conflict('This sandbox cannot be exported: an uploaded file is gone from the data folder.')
  return { name: ENTRIES.blobPrefix + blobId, size, compress: false, open: () => createReadStream(path) }
}

async function masked(sandbox: Sandbox, { manifest, journal, database }: Contents): Promise<Contents> {
  const { recording, faults, start } = manifest.setup
  const masks = await masksFor(sandbox)
  const replay = recording && {
    ...recording,
    replies: await maskReplies(recording.replies, masks),
    standIns: maskStandIns(recording.standIns, masks),
  }
  const calls = await maskJournal(journal, masks)
  const setup = {
    ...manifest.setup,
    recording: replay,
    faults: faults.map((rule) => masks.quoted.rule(rule)),
    start: maskPlace(start, masks),
    // They go by a hash of each call, against which a likely name could be tried.
    networkCounts: undefined,
    hasRealData: false,
  }
  return { manifest: { ...manifest, setup }, journal: calls, database: masks.database ?? database }
}

export async function exportReproduction(sandbox: Sandbox, opening: Opening, maxBytes: number): Promise<Readable> {
  const held = {
    manifest: manifestOf(sandbox, opening),
    journal: sandbox.journal.newestFirst(),
    database: serialised(sandbox.db),
  }
  if (held.database.length + sandbox.blobs.bytes > maxBytes)
    throw new ApiError(413, `This sandbox holds more than the ${megabytes(maxBytes)} that a reproduction file can.`)
  const uploads = [...uploadedBlobIds(sandbox.db)].map((blobId) => uploadEntry(sandbox, blobId))
  const isMasked = sandbox.realData.isPresent && !opening.keepRealData
  const { manifest, journal, database } = isMasked ? await masked(sandbox, held) : held
  const entries = [
    jsonEntry(ENTRIES.manifest, manifest),
    jsonEntry(ENTRIES.journal, journalToKeep(journal)),
    fromMemory(ENTRIES.database, database),
    ...uploads,
  ]
  return writeZip(entries, new Date())
}
