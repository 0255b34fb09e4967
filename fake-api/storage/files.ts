import { readFileSync } from 'node:fs'
import { and, eq } from 'drizzle-orm'
import type { ScanStatus, UploadedFile } from '~contract/uploads'
import { type FileRecord, files, type Upload, uploads } from '~db/schema/files'
import type { User } from '~db/schema/people'
import type { ArchiveNames, DownloadLog, Files } from '~fake/world/context'
import { badRequest, conflict, forbidden, found } from '~fake/world/errors'
import { logParameters } from './logged-downloads'
import { presign } from './presign'
import type { StorageWorld } from './storage-world'
import { dropUnusedBlob } from './uploaded-blobs'

export class StoredFiles implements Files {
  constructor(
    private readonly world: StorageWorld,
    private readonly sandboxUrl: string,
  ) {}

  createUploadLink(uploader: User): { url: string; key: string } {
    const key = `uploads/${this.world.nextId('upl')}`
    this.world.db.insert(uploads).values({ key, userId: uploader.id }).run()
    return { key, url: this.sandboxUrl + presign(this.world, 'PUT', key, uploader.id) }
  }

  scanStatus(key: string): ScanStatus {
    const { db, scanner } = this.world
    const upload = found(db.select().from(uploads).where(eq(uploads.key, key)).get(), 'Upload')
    const status = scanner.poll(db, upload)
    // By then the call's transaction has ended.
    if (status === 'FAILED') queueMicrotask(() => dropUnusedBlob(this.world, upload.blobId))
    return status
  }

  attach({ key, name }: UploadedFile, caller: User): FileRecord {
    const { blobId, size } = this.cleanUpload(key, caller)
    return this.world.db
      .insert(files)
      .values({ id: this.world.nextId('file'), name, blobId, size })
      .returning()
      .get()
  }

  read(key: string, caller: User, maxBytes: number): Buffer {
    const { blobId, size } = this.cleanUpload(key, caller)
    if (size > maxBytes) throw badRequest(`The file is larger than ${maxBytes} bytes`)
    return readFileSync(this.world.blobs.path(blobId))
  }

  downloadLink(fileIds: string[], caller: User, log: DownloadLog, archive?: ArchiveNames): string {
    const link =
      fileIds.length === 1
        ? presign(this.world, 'GET', `files/${fileIds[0]}`, caller.id, logParameters(log))
        : presign(this.world, 'GET', 'archive', caller.id, {
            ...logParameters(log),
            files: fileIds.join('.'),
            ...(archive && { name: archive.name, owners: JSON.stringify(archive.owners) }),
          })
    return this.sandboxUrl + link
  }

  private cleanUpload(key: string, caller: User): Upload & { blobId: string; size: number } {
    const own = and(eq(uploads.key, key), eq(uploads.userId, caller.id))
    const upload = this.world.db.select().from(uploads).where(own).get()
    if (!upload) throw forbidden(`The file ${key} was not uploaded by you`)
    const { blobId, size, scanStatus } = upload
    if (blobId === null || scanStatus !== 'SUCCESS')
      throw conflict(`The file ${key} has not passed the malware scan (${scanStatus})`)
    if (!size) throw badRequest('The file uploaded is empty/corrupted, please upload a valid file.')
    return { ...upload, blobId, size }
  }
}
