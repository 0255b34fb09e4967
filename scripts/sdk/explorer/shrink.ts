import type { Trail } from './stage'
import type { Route } from './walk'

/** Resolves to the trail as far as it was needed to break the rule again, if it did. */
export type Replay = (trail: Trail) => Promise<Route | undefined>

/** The rest of the route from each step that is the first on its page, or the first after a reload. Shortest first. */
function shortcuts({ steps, stops }: Route): Trail[] {
  const isFresh = (index: number): boolean =>
    stops[index]?.to !== stops[index - 1]?.to || 'rulesHold' in (steps[index - 1] ?? {})
  return [...stops.entries()]
    .filter(([index]) => index > 0 && isFresh(index))
    .map(([index, start]) => ({ start, steps: steps.slice(index) }))
    .reverse()
}

/**
 * Confirms a route, and shortens it until no single step can go. `onShorter` hears of each trail that replays, so
 * that the best so far is not lost if the run is stopped. It resolves to whether any did.
 */
export async function shrink(found: Route, replay: Replay, onShorter: (route: Route) => void): Promise<boolean> {
  let best: Route | undefined
  const refused = new Set<string>()
  async function attempt(trail: Trail): Promise<boolean> {
    const key = JSON.stringify([trail.start, trail.steps])
    const route = refused.has(key) ? undefined : await replay(trail)
    if (route) onShorter((best = route))
    else refused.add(key)
    return route !== undefined
  }
  async function attemptAny(trails: Trail[]): Promise<boolean> {
    for (const trail of trails) if (await attempt(trail)) return true
    return false
  }

  // Most findings need only their last page, which is far quicker to replay than the whole walk.
  if (!(await attemptAny([...shortcuts(found).slice(0, 4), found]))) return false
  const current = (): Route => best ?? found
  async function dropRuns(size: number): Promise<boolean> {
    const before = current().steps.length
    for (let from = 0; from < current().steps.length;) {
      const { start, steps } = current()
      if (!(await attempt({ start, steps: steps.toSpliced(from, size) }))) from += size
    }
    return current().steps.length < before
  }
  for (let size = Math.floor(current().steps.length / 3); size > 1; size = Math.floor(size / 2)) await dropRuns(size)
  // Two steps may undo each other, such as opening a list and closing it, so that neither can go alone.
  const withoutPairs = (): Trail[] =>
    current()
      .steps.slice(1)
      .map((_step, from) => ({ start: current().start, steps: current().steps.toSpliced(from, 2) }))
  const shortens = async (): Promise<boolean> =>
    (await dropRuns(1)) || (await attemptAny(shortcuts(current()))) || (await attemptAny(withoutPairs()))
  while (await shortens()) continue
  return true
}
