import type { FastifyInstance } from 'fastify'
import * as z from 'zod'
import { validate } from '~fake/world/errors'
import { inAnySpelling } from '~workbench/protocol/any-spelling'
import { namedSandbox, stateOf } from './sandbox-state'
import { type SandboxSettings, sandboxSettings } from '~workbench/protocol/settings'

const { dialect, network, pool } = sandboxSettings.shape

/** The body of each setting's PUT. */
const BODIES: { [Name in keyof SandboxSettings]: z.ZodType<Pick<SandboxSettings, Name>> } = {
  dialect: inAnySpelling(z.strictObject({ dialect })),
  network: network.transform((value) => ({ network: value })),
  pool: inAnySpelling(pool).transform((value) => ({ pool: value })),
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
