import { readFile } from 'node:fs/promises'
import { eq } from 'drizzle-orm'
import type { FastifyInstance } from 'fastify'
import { packagePath } from '~fake/package-path'
import { contentAssets } from '~db/schema/content'
import { artwork } from '~seeds/content/artwork'
import { answerRange } from '~fake/storage/byte-range'
import { found, notFound } from '~fake/world/errors'

export const ASSET_PATH = '/content-assets'

function readClip(fileName: string): Promise<Buffer> {
  if (!/^[\w-]+\.webm$/.test(fileName)) throw notFound('Asset')
  return readFile(packagePath(`seeds/content/clips/${fileName}`))
}

/** Like Contentful's asset hosts, this needs no token. */
export function contentAssetRoutes(app: FastifyInstance): void {
  app.get<{ Params: { id: string } }>(
    `${ASSET_PATH}/:id/:fileName`,
    { config: { endpoint: 'GetAsset' } },
    async (request, reply) => {
      const asset = request.world.db.select().from(contentAssets).where(eq(contentAssets.id, request.params.id)).get()
      const { fileName } = found(asset?.published ? asset : undefined, 'Asset')
      reply.header('Cache-Control', 'max-age=3600')
      if (fileName.endsWith('.svg')) return reply.type('image/svg+xml').send(artwork(fileName))
      const clip = await readClip(fileName)
      // A browser seeks only in a video whose host serves ranges.
      const range = answerRange(reply, clip.length)
      return reply.type('video/webm').send(range ? clip.subarray(range.start, range.end + 1) : clip)
    },
  )
}
