import { createReadStream, existsSync, statSync } from 'node:fs'
import { eq } from 'drizzle-orm'
import type { FastifyReply, FastifyRequest } from 'fastify'
import { lookup } from 'mime-types'
import parseRange from 'range-parser'
import { files } from '../../db/schema/files'
import type { World } from '../world/world'
import { StorageError } from './errors'
import { attachmentHeader, distinctNamer } from './file-names'
import { sendStream } from './transfer'

const noSuchKey = (): StorageError => new StorageError(404, 'NoSuchKey', 'The specified key does not exist.')

/** Where a file's bytes are. A seeded file is generated the first time. */
async function locate({ db, blobs }: World, fileId: string): Promise<{ name: string; path: string; size: number }> {
  const file = db.select().from(files).where(eq(files.id, fileId)).get()
  if (!file) throw noSuchKey()
  const blobId = file.blobId ?? `sample-${file.id}`
  if (file.sample && !existsSync(blobs.path(blobId))) {
    const { renderSample } = await import('../../seeds/samples/render')
    const bytes = await renderSample(file.name, file.sample)
    await blobs.write([bytes], bytes.length, blobId)
  }
  const path = blobs.path(blobId)
  const size = statSync(path, { throwIfNoEntry: false })?.size
  if (size === undefined) throw noSuchKey()
  return { name: file.name, path, size }
}

export async function getObject(
  request: FastifyRequest<{ Params: { id: string } }>,
  reply: FastifyReply,
): Promise<FastifyReply> {
  const { name, path, size } = await locate(request.sandbox, request.params.id)
  const ranges = parseRange(size, request.headers.range ?? '')
  if (ranges === -1) throw new StorageError(416, 'InvalidRange', 'The requested range is not satisfiable')
  // S3 serves one range; for several, or a malformed one, it sends the whole object.
  const range = ranges !== -2 && ranges.length === 1 ? ranges[0] : undefined
  if (range) reply.code(206).header('Content-Range', `bytes ${range.start}-${range.end}/${size}`)
  reply
    .type(lookup(name) || 'application/octet-stream')
    .header('Content-Disposition', attachmentHeader(name))
    .header('Accept-Ranges', 'bytes')
    .header('Content-Length', range ? range.end - range.start + 1 : size)
  return sendStream(reply, createReadStream(path, range))
}

export async function getArchive(
  request: FastifyRequest<{ Querystring: { files: string } }>,
  reply: FastifyReply,
): Promise<FastifyReply> {
  const { sandbox } = request
  const entries = []
  for (const fileId of request.query.files.split('.')) entries.push(await locate(sandbox, fileId))
  const { writeZip } = await import('./write-zip')
  const distinctName = distinctNamer()
  const zip = writeZip(
    // PDFs and Office files are compressed already.
    entries.map(({ name, path, size }) => ({
      name: distinctName(name),
      size,
      compress: false,
      open: () => createReadStream(path),
    })),
    sandbox.clock.now(),
  )
  reply
    .type('application/zip')
    .header('Content-Disposition', attachmentHeader(`Documents ${sandbox.clock.today()}.zip`))
  return sendStream(reply, zip)
}
