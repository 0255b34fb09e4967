import { Readable } from 'node:stream'
import { eq } from 'drizzle-orm'
import type { FastifyReply, FastifyRequest } from 'fastify'
import { ENCRYPTION_HEADER } from '~contract/uploads'
import { uploads } from '~db/schema/files'
import { found } from '~fake/world/errors'
import { StorageError } from './errors'
import { containsMalware } from './malware'
import { dropUnusedBlob } from './uploaded-blobs'

/** S3's limit for one PUT. */
const MAX_OBJECT_BYTES = 5 * 1024 ** 3

export async function putObject(
  request: FastifyRequest<{ Params: { id: string } }>,
  reply: FastifyReply,
): Promise<FastifyReply> {
  const { world } = request
  const length = request.headers['content-length']
  if (length === undefined)
    throw new StorageError(411, 'MissingContentLength', 'You must provide the Content-Length HTTP header.')
  if (Number(length) > MAX_OBJECT_BYTES)
    throw new StorageError(400, 'EntityTooLarge', 'Your proposed upload exceeds the maximum allowed size')
  const noRoom = world.diskProblem(Number(length))
  if (noRoom) throw new StorageError(400, 'EntityTooLarge', noRoom)

  const body = (request.body as AsyncIterable<Buffer> | undefined) ?? request.raw
  // A write that fails must not take the connection with it, or the refusal could not be sent.
  const chunks = body instanceof Readable ? body.iterator({ destroyOnReturn: false }) : body
  const { blobId, size, md5 } = await world.blobs.write(chunks, Number(length))
  try {
    const infected = await containsMalware(world.blobs.path(blobId), size)
    const { db, scanner } = world
    const thisUpload = eq(uploads.key, `uploads/${request.params.id}`)
    const replaced = found(db.select().from(uploads).where(thisUpload).get(), 'Upload').blobId
    db.update(uploads)
      .set({ blobId, size, infected, scanStatus: 'INPROGRESS', scanPolls: 0, scanOrdinal: scanner.nextOrdinal() })
      .where(thisUpload)
      .run()
    dropUnusedBlob(world, replaced)
  } finally {
    // It is malware, or its row could not be written.
    dropUnusedBlob(world, blobId)
  }
  return reply.header('ETag', `"${md5}"`).header(ENCRYPTION_HEADER.name, ENCRYPTION_HEADER.value).send()
}
