// What the portal has kept in memory shows when the same is done again for another account, or by another user.
import { signInAgain } from './forms'
import type { Known } from './memory'
import { release, retry } from './moves'
import { isOverlay, type Option } from './option'
import { hasAccount } from './places'
import { HELD_CALLS, switchAccount, switcherIn } from './switching'
import type { Walk } from './walk'
import { ownReads } from './worth'

/** A change of account or user costs as much as several steps, so it waits for this many new ones. */
const FEWEST_NEW = 4
const MOST_STEPS = 10

async function switchUser(walk: Walk): Promise<boolean> {
  for (const name of [/user menu$/, /^Sign out$/]) {
    const control = walk.options.find((option) => name.test(option.name))
    if (!control) return false
    await walk.work(control)
  }
  await signInAgain(walk)
  if (walk.canGoBack) await walk.take({ back: true })
  return true
}

/** Follows a link to the place if there is one. Its read is held, so that the page shows what it still has. */
async function reach(walk: Walk, place: Known): Promise<void> {
  // The tab is chosen by a step of its own.
  const isThere = ({ home }: Known): boolean => home.split(' ')[0] === place.home.split(' ')[0]
  const link = walk.options.find(({ href, known }) => href && isThere(known))
  if (!link || isThere(walk.here)) return
  const held = walk.course.dice.any(ownReads(place, walk.course.memory))
  if (held) await walk.take({ hold: held, times: HELD_CALLS })
  await retry(walk, link)
  if (!held) return
  await walk.take({ clearFaults: true })
  await release(walk, held)
}

/** Repeats the last steps for another account, or as another user, if enough of them are new. Resolves to whether it tried. */
export async function echo(walk: Walk): Promise<boolean> {
  const { memory } = walk.course
  const { here } = walk
  const switcher = switcherIn(walk)
  const steps = walk.recent.slice(-MOST_STEPS)
  const keyOf = ({ known }: Option): string => `${Boolean(switcher)} ${known.home}`
  const fits = ({ href, known, at }: Option): boolean => hasAccount((href ? known : at).home) === Boolean(switcher)
  const news = new Set(steps.flatMap((step) => (fits(step) && !memory.echoed.has(keyOf(step)) ? keyOf(step) : [])))
  if (news.size < FEWEST_NEW || !(switcher ?? !hasAccount(here.home))) return false
  for (const key of news) memory.echoed.add(key)

  if (switcher) await switchAccount(walk, switcher)
  else if (!(await switchUser(walk))) return true
  for (const step of steps) {
    if (!walk.options.some(isOverlay)) await reach(walk, step.at)
    const same = step.href ? undefined : (walk.again(step) ?? walk.alike(step)[0])
    if (same) await walk.work(same)
  }
  if (!walk.options.some(isOverlay)) await reach(walk, here)
  await walk.take({ rulesHold: true })
  return true
}
