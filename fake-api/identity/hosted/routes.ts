import type { FastifyInstance } from 'fastify'
import * as z from 'zod'
import { validate } from '~fake/world/errors'
import { shortText } from '../operations/fields'
import { checkRegistered } from './app-client'
import { authorize } from './authorize'
import { endPoolSession } from './browser-session'
import { sendErrorPage } from './pages'
import { issueTokens, sendOAuthError } from './token'

const MAX_FORM_BYTES = 16 * 1024

const logout = z.object({ client_id: shortText, logout_uri: shortText })

/** Cognito's hosted sign-in, with the company's identity provider folded into its page. */
export function hostedRoutes(app: FastifyInstance): void {
  app.setErrorHandler(sendErrorPage)
  app.addContentTypeParser(
    'application/x-www-form-urlencoded',
    { parseAs: 'string', bodyLimit: MAX_FORM_BYTES },
    (_request, body, done) => done(null, new URLSearchParams(String(body))),
  )
  app.addHook('onRequest', (_request, reply, done) => {
    reply.header('Cache-Control', 'no-store')
    done()
  })

  app.route({
    method: ['GET', 'POST'],
    url: '/oauth2/authorize',
    config: { endpoint: 'ssoAuthorize' },
    handler: authorize,
  })
  app.post('/oauth2/token', { config: { endpoint: 'ssoToken' }, errorHandler: sendOAuthError }, issueTokens)
  app.get('/logout', { config: { endpoint: 'ssoLogout' } }, (request, reply) => {
    const { client_id, logout_uri } = validate(logout, request.query)
    checkRegistered(request, client_id, logout_uri, '/login')
    endPoolSession(reply)
    return reply.redirect(logout_uri)
  })
}
