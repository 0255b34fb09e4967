import { eq } from 'drizzle-orm'
import type { FastifyReply, FastifyRequest } from 'fastify'
import { ENCRYPTION_HEADER } from '../../client/contract/uploads'
import { files, uploads } from '../../db/schema/files'
import { found } from '../world/errors'
import { StorageError } from './errors'
import { containsMalware } from './malware'

/** S3's limit for one PUT. */
const MAX_OBJECT_BYTES = 5 * 1024 ** 3

export async function putObject(
  request: FastifyRequest<{ Params: { id: string } }>,
  reply: FastifyReply,
): Promise<FastifyReply> {
  const { sandbox } = request
  const length = request.headers['content-length']
  if (length === undefined)
    throw new StorageError(411, 'MissingContentLength', 'You must provide the Content-Length HTTP header.')
  if (Number(length) > MAX_OBJECT_BYTES)
    throw new StorageError(400, 'EntityTooLarge', 'Your proposed upload exceeds the maximum allowed size')
  const noRoom = request.server.workbench.sandboxes.diskProblem(Number(length), sandbox)
  if (noRoom) throw new StorageError(400, 'EntityTooLarge', noRoom)

  const { blobId, size, md5 } = await sandbox.blobs.write(
    (request.body as AsyncIterable<Buffer> | undefined) ?? request.raw,
    Number(length),
  )
  const infected = await containsMalware(sandbox.blobs.path(blobId), size)

  const { db } = sandbox
  const thisUpload = eq(uploads.key, `uploads/${request.params.id}`)
  const replaced = found(db.select().from(uploads).where(thisUpload).get(), 'Upload').blobId
  db.update(uploads)
    .set({ blobId, size, infected, scanStatus: 'INPROGRESS', scanPolls: 0, scanOrdinal: sandbox.scanner.nextOrdinal() })
    .where(thisUpload)
    .run()
  if (replaced && !db.select().from(files).where(eq(files.blobId, replaced)).get()) {
    sandbox.blobs.remove(replaced)
  }
  return reply.header('ETag', `"${md5}"`).header(ENCRYPTION_HEADER.name, ENCRYPTION_HEADER.value).send()
}
