import { type Db, migrateDatabase, openDatabase } from '../../../db/database'
import { signIns } from '../../../db/schema/identity'
import { world } from '../../../db/schema/world'
import { PROFILE_NAMES } from '../../../seeds/profiles'
import { uploadedBlobIds } from '../sandboxes/sandbox'

function definitions({ $client }: Db, types: string): string {
  return $client
    .prepare(`select sql from sqlite_master where type in (${types}) and name not glob 'sqlite_*' order by name`)
    .pluck()
    .all()
    .join(';')
}

function checkStructure(db: Db): void {
  const expected = openDatabase(':memory:')
  const compare = (types: string): void => {
    if (definitions(db, types) !== definitions(expected, types))
      throw new Error('its tables are not those of this version of client-portal')
  }
  try {
    migrateDatabase(expected)
    // A view could run any query as soon as the migration reads it.
    compare("'view'")
    if (db.$client.pragma('quick_check', { simple: true }) !== 'ok') throw new Error('its database is damaged')
    migrateDatabase(db)
    compare("'table', 'index', 'trigger'")
  } finally {
    expected.$client.close()
  }
}

/** Checks an imported database, brings it up to date, and sets its clock to `now`. */
export function restoreDatabase(bytes: Buffer, now: string, blobIds: Set<string>): Buffer {
  const db = openDatabase(bytes)
  try {
    checkStructure(db)
    const states = db.select().from(world).all()
    if (states.length !== 1 || !states.every(({ profile }) => PROFILE_NAMES.includes(profile)))
      throw new Error('its database is damaged')
    for (const blobId of uploadedBlobIds(db))
      if (!blobIds.has(blobId)) throw new Error('an uploaded file is missing from it')
    // The tokens and links of the exported sandbox are worthless in this one, as in any other.
    db.delete(signIns).run()
    db.update(world)
      .set({ secret: '', clockOffsetMs: Date.parse(now) - Date.now() })
      .run()
    return db.$client.serialize()
  } finally {
    db.$client.close()
  }
}
