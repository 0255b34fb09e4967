import type { FastifyInstance } from 'fastify'
import * as z from 'zod'
import { users } from '~db/schema/people'
import { validate } from '~fake/world/errors'
import { namedSandbox } from './sandbox-state'
import { stepIndex } from '~workbench/protocol/schemas'

const stepParams = z.object({ index: z.coerce.number().pipe(stepIndex) })

/** What the console needs to check its forms, and to keep its place in a scenario. */
export function consoleSupportRoutes(app: FastifyInstance): void {
  app.get('/sandboxes/:id/users', (request) =>
    namedSandbox(request)
      .db.select({ email: users.email })
      .from(users)
      .orderBy(users.email)
      .all()
      .map(({ email }) => email),
  )
  app.put('/sandboxes/:id/done-steps/:index', (request) => {
    const sandbox = namedSandbox(request)
    sandbox.doneSteps = [...new Set([...sandbox.doneSteps, validate(stepParams, request.params).index])]
    return {}
  })
}
