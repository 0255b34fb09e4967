import type { FastifyInstance } from 'fastify'
import type { Sandbox } from '~workbench/sandboxes/sandbox'
import type { Step } from '~workbench/protocol/scenario/schema'
import { remainderOf } from './recorder'

const SANDBOX_ROUTE = '/sandboxes/:id'

/** A scenario has no names for its rules, so it sets the list anew. */
const allFaults = ({ faults }: Sandbox): Step[] => [
  { clearFaults: true },
  ...faults.rules.map((rule) => ({ addFault: remainderOf(rule) })),
]

/** The steps that repeat each call of the control API. A text says why there are none. */
const STEPS: Record<string, ((sandbox: Sandbox, body: unknown) => Step[]) | string> = {
  'POST /faults': ({ faults }) => faults.rules.slice(-1).map((rule) => ({ addFault: remainderOf(rule) })),
  'DELETE /faults': allFaults,
  'DELETE /faults/:faultId': allFaults,
  'POST /faults/:faultId/first': allFaults,
  'PUT /scanner': ({ scanner }) => [{ setScanner: scanner.setting }],
  'POST /clock': (_sandbox, body) => [
    { advanceClock: Math.round((body as { advanceSeconds: number }).advanceSeconds) },
  ],
  'PUT /network': ({ settings }) => [{ setNetwork: settings.network }],
  'PUT /dialect': ({ settings }) => [{ setDialect: settings.dialect }],
  'PUT /pool': ({ settings }) => [{ setPool: settings.pool }],
  'PUT /config': 'The configuration was changed on the way, and a scenario can only start with one.',
  'POST /har': 'A HAR file was loaded on the way. Its replies are not in the recording.',
}

/** Records what is changed through the control API, by the console or by anything else. */
export function followControl(app: FastifyInstance): void {
  app.addHook<unknown, { Params: { id?: string } }>('onSend', (request, reply, payload, done) => {
    const call = `${request.method} ${request.routeOptions.url?.split(SANDBOX_ROUTE)[1]}`
    const steps = reply.statusCode < 300 ? STEPS[call] : undefined
    const sandbox = steps && app.workbench.sandboxes.find(request.params.id ?? '')
    if (sandbox && sandbox.recorder.take?.isOn) {
      if (typeof steps === 'string') sandbox.recorder.note(steps)
      else sandbox.recorder.changed(steps(sandbox, request.body))
    }
    done(null, payload)
  })
}
