import { applyPatch, type Operation } from 'rfc6902'
import { ApiError } from '~fake/world/errors'
import { type EffectOf, MAX_REPLY_BYTES } from '~workbench/protocol/faults'

/** Loud, since a rule that silently did nothing would let a test pass. */
const cannotPatch = (reason: string): ApiError => new ApiError(500, `The workbench cannot patch this reply: ${reason}.`)

function parse(payload: unknown): unknown {
  try {
    return JSON.parse(typeof payload === 'string' ? payload : '')
  } catch {
    throw cannotPatch('it is not JSON')
  }
}

/** Why it does not apply, if it does not. The library throws where a path leads into a text or a number. */
function apply(holder: object, operation: Operation): Error | null | undefined {
  try {
    return applyPatch(holder, [operation])[0]
  } catch (error) {
    return error as Error
  }
}

/** RFC 6902. A `test` that does not hold leaves the reply as it is. */
export function patched(payload: unknown, operations: EffectOf<'patch'>['operations']): unknown {
  // The library works in place, so it could not replace a root.
  const holder = { root: parse(payload) }
  for (const [index, operation] of operations.entries()) {
    const from = 'from' in operation ? { from: `/root${operation.from}` } : {}
    const error = apply(holder, { ...operation, ...from, path: `/root${operation.path}` })
    if (error && operation.op === 'test') return payload
    if (error) {
      const path = 'path' in error ? String(error.path).slice('/root'.length) : operation.path
      throw cannotPatch(`operation ${index + 1} (${operation.op}) finds nothing at ${path}`)
    }
    // Each copy can double the reply.
    if (operation.op === 'copy' && JSON.stringify(holder).length > 2 * MAX_REPLY_BYTES)
      throw cannotPatch('its copies make it too large')
  }
  return JSON.stringify(holder.root) ?? ''
}
