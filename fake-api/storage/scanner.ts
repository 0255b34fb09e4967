import { eq } from 'drizzle-orm'
import type { ScanStatus } from '~contract/uploads'
import type { Db } from '~db/database'
import { type Upload, uploads } from '~db/schema/files'
import { ApiError } from '~fake/world/errors'
import type { ScannerSetting } from './scanner-setting'

const CLEAN: ScannerSetting = { outcome: 'clean', afterPolls: 0 }

export class Scanner {
  setting = CLEAN
  received = 0

  configure(setting: ScannerSetting, received = 0): void {
    this.setting = setting
    this.received = received
  }

  /** The place of an upload that has just arrived, which `nth` refers to. */
  nextOrdinal(): number {
    return ++this.received
  }

  /** A verdict, once given, stays until the bytes are replaced. */
  poll(db: Db, upload: Upload): ScanStatus {
    if (upload.scanStatus !== 'INPROGRESS' || upload.blobId === null) return upload.scanStatus
    const { nth } = this.setting
    const { outcome, afterPolls } = nth === undefined || nth === upload.scanOrdinal ? this.setting : CLEAN
    const undecided = outcome === 'timeout' || upload.scanPolls < afterPolls
    if (!undecided && outcome === 'error') throw new ApiError(500, 'Internal server error')
    const verdict = outcome === 'malware' || upload.infected ? 'FAILED' : 'SUCCESS'
    const scanStatus = undecided ? 'INPROGRESS' : verdict
    db.update(uploads)
      .set({ scanStatus, scanPolls: upload.scanPolls + 1 })
      .where(eq(uploads.key, upload.key))
      .run()
    return scanStatus
  }
}
