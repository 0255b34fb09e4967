// What a page has kept of one account shows when the user changes to another, most of all while its read is held.
import { isOverlay, type Option } from './option'
import { type Walk, WalkEnded } from './walk'
import { dueSwitch } from './worth'

/** The menu may make the same read as the page. */
export const HELD_CALLS = 3

/** The header's button that offers other accounts, on a page that is about one. */
export function switcherIn({ options, visit }: Walk): Option | undefined {
  const { current } = visit.referee.ownAccount
  return options.find(({ area, name, href }) => area === 'shell' && !href && current && name.includes(current.name))
}

/** Changes the account in the header, with a read `held` if one is named. Resolves to whether the page has stayed. */
export async function switchAccount(walk: Walk, switcher: Option, held?: string): Promise<boolean> {
  const { dice, memory } = walk.course
  const { current, accounts } = walk.visit.referee.ownAccount
  const { home } = walk.here
  await walk.work(switcher)
  const choices = walk.options.flatMap((option) => {
    const account = accounts.find(({ name }) => isOverlay(option) && option.name.includes(name))
    return account && account !== current ? { option, id: account.id } : []
  })
  const choice = dice.best(choices, ({ id }) => memory.switches.oddsOfStaying(id, home))
  if (!choice) throw new WalkEnded()
  if (held) await walk.take({ hold: held, times: HELD_CALLS })
  await walk.work(choice.option)
  const hasStayed = walk.here.home === home
  memory.switches.noteOutcome(choice.id, home, hasStayed)
  return hasStayed
}

/** Changes the account on a page where that is still to be done. Resolves to whether it tried. */
export async function switchIfDue(walk: Walk): Promise<boolean> {
  const { memory } = walk.course
  const { here } = walk
  const switcher = switcherIn(walk)
  if (switcher) memory.switches.users.add(here.user)
  const due = dueSwitch(here, memory)
  if (!switcher || !due) return false
  memory.switches.noteTry(here.home, due.held ?? '', await switchAccount(walk, switcher, due.held))
  await walk.take({ rulesHold: true })
  return true
}
