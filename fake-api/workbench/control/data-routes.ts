import type { FastifyInstance } from 'fastify'
import { describeIssues } from '~shared/issues'
import { badRequest } from '~fake/world/errors'
import { namedSandbox } from './sandbox-state'
import { PLAIN_WORDING } from '~workbench/protocol/scenario/fields'
import { accountChoices } from '~workbench/tools/data/account-choices'

export function dataRoutes(app: FastifyInstance): void {
  app.get('/sandboxes/:id/accounts', (request) => accountChoices(namedSandbox(request).db))
  app.post('/sandboxes/:id/data', async (request) => {
    // They bring in the seeds, which a warm start does without.
    const [{ applyDataChanges, databaseBytes }, { dataChanges }] = await Promise.all([
      import('~workbench/tools/data/apply'),
      import('~workbench/protocol/data'),
    ])
    const sandbox = namedSandbox(request)
    const { data: changes, error } = dataChanges.safeParse(request.body, PLAIN_WORDING)
    if (error) throw badRequest(describeIssues(error, 'data'))
    const reply = applyDataChanges(sandbox.db, changes, sandbox.clock.now(), 'data')
    if (sandbox.db.$client.memory) sandbox.memoryBytes = databaseBytes(sandbox.db)
    sandbox.recorder.dataChanged(changes)
    return reply
  })
}
