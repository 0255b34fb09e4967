import { and, eq, ne } from 'drizzle-orm'
import type { Db } from '~db/database'
import { files, uploads } from '~db/schema/files'
import type { World } from '~fake/world/world'

/** The blobs that hold uploaded bytes. All others can be generated again, or were refused as malware. */
export function uploadedBlobIds(db: Db, only?: string): Set<string> {
  const rows = [
    ...db
      .selectDistinct({ blobId: files.blobId })
      .from(files)
      .where(only ? eq(files.blobId, only) : undefined)
      .all(),
    ...db
      .select({ blobId: uploads.blobId })
      .from(uploads)
      .where(
        and(only ? eq(uploads.blobId, only) : undefined, eq(uploads.infected, false), ne(uploads.scanStatus, 'FAILED')),
      )
      .all(),
  ]
  return new Set(rows.flatMap(({ blobId }) => blobId ?? []))
}

/** Outside a transaction, since a rollback would not bring the bytes back. */
export function dropUnusedBlob({ db, blobs, closed }: World, blobId: string | null): void {
  if (blobId && !closed.aborted && uploadedBlobIds(db, blobId).size === 0) blobs.remove(blobId)
}
