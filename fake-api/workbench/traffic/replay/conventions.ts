import type { FastifyInstance } from 'fastify'
import type * as z from 'zod'
import { type Conventions, conventionsOf } from '~contract/config'
import { fieldsOf, inspect, rowOf } from '~contract/marks'
import { minorDigits, shifted } from '~contract/units'
import type { WidgetCode } from '~contract/widgets'
import { LOOSE_CONFIG } from '../dialects/loose'
import { rewrite, type Visited } from '../dialects/rewrite'
import { endpointNamed } from '../endpoint-names'
import type { Dialect } from '~workbench/protocol/dialects'
import { type HostConventions, hostConventions } from '~workbench/protocol/replay'

// Real replies are never changed, so the portal is configured for their units and widget codes. It reads a whole
// service in one way, so the fake's own replies follow suit.

export function dialectConventions(dialect: Dialect): HostConventions {
  return hostConventions.parse(dialect === 'loose' ? LOOSE_CONFIG : {})
}

/** Whether a reply of this schema can be shown only if its host's units are known. */
export function needsUnits(schema: z.ZodType): boolean {
  const { core, meaning } = inspect(schema)
  const parts = [...Object.values(fieldsOf(core) ?? {}), rowOf(core)]
  return meaning === 'amount' || meaning === 'ratio' || parts.some((part) => part && needsUnits(part))
}

function converted(value: unknown, { meaning, currency }: Visited, from: Conventions, to: Conventions): unknown {
  if (value === null) return value
  if (meaning === 'widgetCode') return to.widgetCodes[value as WidgetCode] ?? value
  if (meaning === 'ratio' && to.ratios === 'percent') return shifted(Number(value), 2)
  if (meaning === 'amount' && from.amounts !== to.amounts && typeof currency === 'string')
    return shifted(Number(value), minorDigits(currency) * (to.amounts === 'minor' ? 1 : -1))
  return value
}

/** Comes after the dialect's hook. Like that, it sees only what handlers return. */
export function followRealConventions(app: FastifyInstance): void {
  app.addHook('preSerialization', ({ traffic, routeOptions }, reply, payload, done) => {
    const real = reply.statusCode < 400 && traffic?.realConventions
    const endpoint = real && endpointNamed(routeOptions.config.endpoint)
    if (!real || !endpoint) return done(null, payload)
    const from = conventionsOf(dialectConventions(traffic.dialect), endpoint.service)
    const to = conventionsOf(real, endpoint.service)
    let hasChanged = false
    const rewritten = rewrite(endpoint.reply, payload, (value, field) => {
      const result = converted(value, field, from, to)
      hasChanged ||= result !== value
      return result
    })
    // A rewrite drops the fields that a dialect has added or renamed.
    done(null, hasChanged ? rewritten : payload)
  })
}
