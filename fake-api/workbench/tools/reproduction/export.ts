import { createReadStream, statSync } from 'node:fs'
import { Readable } from 'node:stream'
import { uploadedBlobIds } from '~fake/storage/uploaded-blobs'
import { type NewZipEntry, writeZip } from '~fake/storage/write-zip'
import { ApiError, conflict } from '~fake/world/errors'
import type { Place } from '~workbench/protocol/schemas'
import { MAX_FAULTS } from '~workbench/traffic/faults/faults'
import { megabytes } from '~workbench/protocol/limits'
import type { Sandbox } from '~workbench/sandboxes/sandbox'
import { journalToKeep } from '~workbench/sandboxes/packed/journal-file'
import { ENTRIES, FORMAT, type Manifest, VERSION } from '~workbench/sandboxes/packed/manifest'

const SLICE_BYTES = 256 * 1024
const MAX_INDENTED_LENGTH = 100_000

interface Opening {
  start: Place
  /** The calls of the current page meet again what they met. */
  rearms: boolean
}

function manifestOf(sandbox: Sandbox, { start, rearms }: Opening): Manifest {
  const { clock, scenario, faults, replay, scanner, configOverrides, settings } = sandbox
  const fired = rearms ? sandbox.firedOnPage().slice(0, MAX_FAULTS - faults.rules.length) : []
  return {
    format: FORMAT,
    version: VERSION,
    now: clock.instant(),
    setup: {
      scenario,
      faults: [...fired.map((rule) => ({ ...rule, matched: 0 })), ...faults.rules.map(({ id, ...rule }) => rule)],
      recording: replay.setup.replies.length > 0 ? replay.setup : undefined,
      scanner: { ...scanner.setting, received: scanner.received },
      config: configOverrides,
      settings,
      start,
      clockMovedMs: sandbox.clockMovedMs,
      networkCounts: sandbox.link.savedCounts(rearms),
      doneSteps: sandbox.doneSteps,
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

export function exportReproduction(sandbox: Sandbox, opening: Opening, maxBytes: number): Readable {
  // Bytes 18 and 19 mark the write-ahead log of `default`, which a database in memory cannot have.
  const database = sandbox.db.$client.serialize().fill(1, 18, 20)
  if (database.length + sandbox.blobs.bytes > maxBytes)
    throw new ApiError(413, `This sandbox holds more than the ${megabytes(maxBytes)} that a reproduction file can.`)
  const entries = [
    jsonEntry(ENTRIES.manifest, manifestOf(sandbox, opening)),
    jsonEntry(ENTRIES.journal, journalToKeep(sandbox.journal.newestFirst())),
    fromMemory(ENTRIES.database, database),
    ...[...uploadedBlobIds(sandbox.db)].map((blobId) => uploadEntry(sandbox, blobId)),
  ]
  return writeZip(entries, new Date())
}
