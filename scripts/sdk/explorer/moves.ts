// The small moves that troubles are made of.
import type { Effect } from '~workbench/protocol/faults'
import type { Step } from '~workbench/protocol/scenario/schema'
import type { Known } from './memory'
import type { Option } from './option'
import type { Walk } from './walk'

export const once = (endpoint: string, effect: Effect): Step => ({
  addFault: { match: { endpoint }, effect, times: 1 },
})

/** Works the control if it is still there, as a user who tries again does. */
export async function retry(walk: Walk, option: Option, double = false): Promise<void> {
  const same = walk.again(option)
  if (same) await walk.work(same, { double })
  else option.known.tries++
}

export async function release(walk: Walk, endpoint: string, drop?: true): Promise<void> {
  const held = await walk.visit.sandbox.held()
  for (const call of held) if (call.endpoint === endpoint) await walk.take({ release: endpoint, drop })
}

/** Something that an impatient user does while a call is held. */
export async function meanwhile(walk: Walk, first: Known): Promise<void> {
  const { dice } = walk.course
  const alike = walk.alike({ known: first }).filter(({ href }) => !href)
  const other = dice.any(alike.length > 0 && dice.chance(0.6) ? alike : walk.options)
  if (other && dice.chance(0.7)) await walk.work(other)
  else await walk.take(walk.canGoBack && dice.chance(0.6) ? { back: true } : { reload: true })
}
