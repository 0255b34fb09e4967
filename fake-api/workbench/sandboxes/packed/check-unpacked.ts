import { existsSync, readdirSync, readFileSync } from 'node:fs'
import Sqlite from 'better-sqlite3'
import { describeIssues } from '~shared/issues'
import { migrateDatabase, withDrizzle } from '~db/database'
import { signIns } from '~db/schema/identity'
import { world } from '~db/schema/world'
import { checkStructure } from '~db/structure'
import { PROFILE_NAMES } from '~seeds/profiles'
import { uploadedBlobIds } from '~fake/storage/uploaded-blobs'
import type { JournalEntry } from '~workbench/protocol/schemas'
import type { Setup } from '../sandbox'
import { journalFile } from './journal-file'
import { type Manifest, manifest, manifestHeader, VERSION } from './manifest'

/** The paths of a reproduction file's parts, and when it arrived. */
export interface Unpacked {
  manifest: string
  journal: string
  database: string
  blobFolder: string
  receivedAtMs: number
}

const readJson = (path: string): unknown => JSON.parse(new TextDecoder().decode(readFileSync(path)))

function readManifest(path: string): Manifest {
  const given: unknown = readJson(path)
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

function readJournal(path: string): JournalEntry[] {
  const { data, error } = journalFile.safeParse(existsSync(path) ? readJson(path) : [])
  if (error) throw new Error(describeIssues(error, 'journal'))
  return data
}

/** Checks the database where it lies, brings it up to date, and sets its clock to `now`. Returns the offset that it had. */
function restoreDatabase({ database, blobFolder, receivedAtMs }: Unpacked, now: string): number {
  const sqlite = new Sqlite(database, { fileMustExist: true })
  try {
    sqlite.pragma('cell_size_check = on')
    checkStructure(sqlite)
    if (sqlite.pragma('integrity_check(1)', { simple: true }) !== 'ok') throw new Error('its database is damaged')
    // A database in memory cannot have a write-ahead log, and this copy is thrown away if anything fails.
    sqlite.pragma('journal_mode = delete')
    sqlite.pragma('synchronous = off')
    const db = withDrizzle(sqlite)
    migrateDatabase(db)
    const states = db.select().from(world).limit(2).all()
    if (states.length !== 1 || !states.every(({ profile }) => PROFILE_NAMES.includes(profile)))
      throw new Error('its database is damaged')
    const blobIds = new Set(readdirSync(blobFolder))
    for (const blobId of uploadedBlobIds(db))
      if (!blobIds.has(blobId)) throw new Error('an uploaded file is missing from it')
    // The tokens and links of the exported sandbox are worthless in this one, as in any other.
    db.delete(signIns).run()
    db.update(world)
      .set({ secret: '', clockOffsetMs: Date.parse(now) - receivedAtMs })
      .run()
    return Number(states[0]?.clockOffsetMs) || 0
  } finally {
    sqlite.close()
  }
}

/** Everything that interprets what somebody else wrote. It runs in a worker, which bounds its time and memory. */
export function checkUnpacked(unpacked: Unpacked): { setup: Setup } {
  const { now, setup } = readManifest(unpacked.manifest)
  const journal = readJournal(unpacked.journal)
  const offsetMs = restoreDatabase(unpacked, now)
  return { setup: { clockMovedMs: Math.max(0, offsetMs), ...setup, journal } }
}
