import type { FastifyInstance } from 'fastify'
import { sendStorageError } from './errors'
import { getArchive, getObject } from './get-object'
import { checkPresigned, STORAGE_PATH } from './presign'
import { putObject } from './put-object'

export function storageRoutes(app: FastifyInstance): void {
  app.setErrorHandler(sendStorageError)
  // Whatever its type, a body is passed on as a stream.
  app.removeAllContentTypeParsers()
  app.addContentTypeParser('*', (_request, payload, done) => done(null, payload))
  app.addHook('preHandler', (request, _reply, done) => {
    checkPresigned(request)
    done()
  })
  app.put(`${STORAGE_PATH}/uploads/:id`, { config: { endpoint: 'PutObject' } }, putObject)
  app.get(`${STORAGE_PATH}/files/:id`, { config: { endpoint: 'GetObject' } }, getObject)
  app.get(`${STORAGE_PATH}/archive`, { config: { endpoint: 'GetObject' } }, getArchive)
}
