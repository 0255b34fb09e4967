import { createReadStream, existsSync, statSync } from 'node:fs'
import { eq } from 'drizzle-orm'
import type { FastifyReply, FastifyRequest } from 'fastify'
import { lookup } from 'mime-types'
import { files } from '~db/schema/files'
import type { World } from '~fake/world/world'
import { answerRange } from './byte-range'
import { StorageError } from './errors'
import { attachmentHeader, distinctNamer } from './file-names'
import { logDownload } from './logged-downloads'
import { sendStream } from './transfer'

const noSuchKey = (): StorageError => new StorageError(404, 'NoSuchKey', 'The specified key does not exist.')

/** Where a file's bytes are. A seeded file is generated the first time. */
async function locate({ db, blobs }: World, fileId: string): Promise<{ name: string; path: string; size: number }> {
  const file = db.select().from(files).where(eq(files.id, fileId)).get()
  if (!file) throw noSuchKey()
  const blobId = file.blobId ?? `sample-${file.id}`
  if (file.sample && !existsSync(blobs.path(blobId))) {
    const { renderSample } = await import('~seeds/samples/render')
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
  const { name, path, size } = await locate(request.world, request.params.id)
  const range = answerRange(reply, size)
  logDownload(request, name)
  reply.type(lookup(name) || 'application/octet-stream').header('Content-Disposition', attachmentHeader(name))
  return sendStream(reply, createReadStream(path, range))
}

export async function getArchive(
  request: FastifyRequest<{ Querystring: { files: string; owners?: string; name?: string } }>,
  reply: FastifyReply,
): Promise<FastifyReply> {
  const { world } = request
  const { name: title = 'Documents' } = request.query
  const owners = JSON.parse(request.query.owners ?? '[]') as (string | null)[]
  const entries = []
  for (const fileId of request.query.files.split('.')) entries.push(await locate(world, fileId))
  logDownload(request, title)
  const { writeZip } = await import('./write-zip')
  const distinctName = distinctNamer()
  const zip = writeZip(
    // PDFs and Office files are compressed already.
    entries.map(({ name, path, size }, index) => ({
      name: distinctName(owners[index] ? `${owners[index]} ${name}` : name),
      size,
      compress: false,
      open: () => createReadStream(path),
    })),
    world.clock.now(),
  )
  reply.type('application/zip').header('Content-Disposition', attachmentHeader(`${title} ${world.clock.today()}.zip`))
  return sendStream(reply, zip)
}
