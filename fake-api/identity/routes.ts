import type { FastifyInstance, FastifyRequest } from 'fastify'
import type { PublicContext } from '~fake/world/context'
import { POOL_CONTENT_TYPE, PoolError, sendPoolError } from './errors'
import { hostedRoutes } from './hosted/routes'
import { OPERATIONS } from './operations'
import { POOL_PATH, poolOf, USER_POOL_ID } from './pool'

export async function identityRoutes(
  app: FastifyInstance,
  { createContext }: { createContext: (request: FastifyRequest) => PublicContext },
): Promise<void> {
  app.setErrorHandler(sendPoolError)
  app.addContentTypeParser(POOL_CONTENT_TYPE, { parseAs: 'string' }, app.getDefaultJsonParser('error', 'error'))

  // The AWS SDK adds a slash to its endpoint; the browser library does not.
  for (const path of [POOL_PATH, `${POOL_PATH}/`]) {
    app.post(path, async (request, reply) => {
      const name = request.headers['x-amz-target']?.toString().split('.').at(-1) ?? '(none)'
      const operation = OPERATIONS.get(name)
      if (!operation)
        throw new PoolError('UnknownOperationException', `The workbench does not support the operation ${name}.`)
      const result = await operation(poolOf(request, request.world), request.body, createContext(request))
      return reply.type(POOL_CONTENT_TYPE).send(JSON.stringify(result))
    })
  }

  app.get(`${POOL_PATH}/${USER_POOL_ID}/.well-known/jwks.json`, { config: { endpoint: 'jwks' } }, async (request) => {
    const { publicKey, keyId } = await request.world.signingKey()
    return { keys: [{ ...publicKey.export({ format: 'jwk' }), kid: keyId, alg: 'RS256', use: 'sig' }] }
  })

  await app.register(hostedRoutes, { prefix: '/sso' })
}
