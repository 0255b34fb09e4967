import type { FastifyInstance } from 'fastify'
import * as z from 'zod'
import { validate } from '../../world/errors'
import { namedSandbox, stateOf } from './sandbox-state'
import { type SandboxSettings, someSettings } from './settings'

const { dialect, network, pool } = someSettings.required().shape

/** The body of each setting's PUT. */
const BODIES: { [Name in keyof SandboxSettings]: z.ZodType<Pick<SandboxSettings, Name>> } = {
  dialect: z.strictObject({ dialect }),
  network: network.transform((value) => ({ network: value })),
  pool: pool.transform((value) => ({ pool: value })),
}

export function settingsRoutes(app: FastifyInstance): void {
  for (const [name, body] of Object.entries(BODIES)) {
    app.put(`/sandboxes/:id/${name}`, (request) => {
      const sandbox = namedSandbox(request)
      sandbox.configure(validate(body, request.body))
      return stateOf(request, sandbox)
    })
  }
}
