import type { Readable } from 'node:stream'
import { ZipFile } from 'yazl'
import { ApiError } from '../../world/errors'
import type { Place } from '../control/schemas'
import { megabytes } from '../sandboxes/limits'
import { type Sandbox, uploadedBlobIds } from '../sandboxes/sandbox'
import { ENTRIES, FORMAT, type Manifest, VERSION } from './manifest'

function manifestOf({ clock, scenario, faults, scanner, configOverrides, settings }: Sandbox, start: Place): Manifest {
  return {
    format: FORMAT,
    version: VERSION,
    now: clock.instant(),
    setup: {
      scenario,
      faults: faults.rules.map(({ id, ...rule }) => rule),
      scanner: { ...scanner.setting, received: scanner.received },
      config: configOverrides,
      settings,
      start,
    },
  }
}

export function exportReproduction(sandbox: Sandbox, start: Place, maxBytes: number): Readable {
  // Bytes 18 and 19 mark the write-ahead log of `default`, which a database in memory cannot have.
  const database = sandbox.db.$client.serialize().fill(1, 18, 20)
  if (database.length + sandbox.blobs.bytes > maxBytes)
    throw new ApiError(413, `This sandbox holds more than the ${megabytes(maxBytes)} that a reproduction file can.`)
  const zip = new ZipFile()
  const output = zip.outputStream as Readable
  zip.on('error', (error: Error) => output.destroy(error))
  zip.addBuffer(Buffer.from(JSON.stringify(manifestOf(sandbox, start), null, 2)), ENTRIES.manifest)
  zip.addBuffer(database, ENTRIES.database)
  for (const blobId of uploadedBlobIds(sandbox.db))
    zip.addFile(sandbox.blobs.path(blobId), ENTRIES.blobPrefix + blobId, { compress: false })
  zip.end()
  return output
}
