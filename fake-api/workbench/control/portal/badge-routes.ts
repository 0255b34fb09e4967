import { eq } from 'drizzle-orm'
import type { FastifyInstance } from 'fastify'
import * as z from 'zod'
import { sessionStorageKey } from '~contract/stored-session'
import { users } from '~db/schema/people'
import { isFromLaterTime, rawToken } from '~fake/access/authenticate'
import { type Tokens, verifyToken } from '~fake/identity/tokens'
import { consoleUrl, portalUrl } from '~fake/world/addresses'
import { ApiError, validate } from '~fake/world/errors'
import { checkHost } from '~workbench/traffic/own-host'
import { checkOrigin } from '../guard'
import { namedSandbox, stateOf, tokensFor } from '../sandbox-state'
import { place } from '~workbench/protocol/schemas'
import { describeConditions, describeRealData } from '~workbench/protocol/wording'
import { pageRoutes, reviewUrl } from './recorder-routes'
import { checkMayChange, type SandboxRequest } from './badge-pass'
import { BADGE_PATH, type BadgeState } from '~workbench/protocol/badge'

const tabReport = place.extend({ pageAgeMs: z.number().min(0).optional() })

function badgeState(request: SandboxRequest): BadgeState {
  const { sandboxes } = request.server.workbench
  const sandbox = sandboxes.find(request.params.id)
  if (!sandbox)
    return {
      consoleUrl: consoleUrl(request),
      home: { id: sandboxes.homeId, portalUrl: portalUrl(request, sandboxes.homeId) },
    }
  if (request.method === 'PUT') {
    checkMayChange(request)
    const { pageAgeMs, ...where } = validate(tabReport, request.body)
    sandbox.place = where
    sandbox.pageOpenedAt = pageAgeMs === undefined ? undefined : Date.now() - pageAgeMs
  }
  const state = stateOf(request, sandbox)
  const hasRealData = describeRealData(state).length > 0
  return {
    conditions: describeConditions(state),
    heldCalls: state.held.length,
    isHidden: !state.badge,
    restoredAt: sandbox.restoredAt,
    hasRealData,
    consoleUrl: `${consoleUrl(request)}/faults?sandbox=${sandbox.id}`,
    sessionKey: sessionStorageKey(sandbox.poolClientId),
    nowMs: sandbox.clock.now().getTime(),
    clockOffsetMs: sandbox.clock.offsetMs,
    recorder: sandbox.recorder.summary,
    reviewUrl: reviewUrl(request, sandbox),
  }
}

/** Exchanges an ID token from before the clock was turned back for a sign-in of the same user. */
async function signInAgain(request: SandboxRequest): Promise<Tokens & { nowMs: number }> {
  const sandbox = namedSandbox(request)
  const claims = await verifyToken(sandbox, rawToken(request.headers.authorization), 'id')
  const user =
    typeof claims === 'object' && isFromLaterTime(sandbox, claims)
      ? sandbox.db.select().from(users).where(eq(users.id, claims.sub)).get()
      : undefined
  if (!user?.enabled) throw new ApiError(401, 'Unauthorized')
  return { ...(await tokensFor(request, sandbox, user.email)), nowMs: sandbox.clock.now().getTime() }
}

/** What the script in the portal's page calls. */
export function badgeRoutes(app: FastifyInstance): void {
  app.addHook('onRequest', (request, _reply, done) => {
    checkHost(request)
    checkOrigin(request)
    done()
  })
  app.route({ method: ['GET', 'PUT'], url: `${BADGE_PATH}/:id`, handler: badgeState })
  app.post(`${BADGE_PATH}/:id/sign-in`, signInAgain)
  void app.register(pageRoutes)
}
