// What a page has kept of one account shows when the user changes to another, most of all while its read is held.
import { isOverlay, type Walk } from './walk'
import { dueSwitch } from './worth'

/** The menu may make the same read as the page. */
const HELD_CALLS = 3
const MOST_REDIRECTS = 2

/** Changes the account in the header, on a page where that has seldom been done. Resolves to whether it tried. */
export async function switchAccount(walk: Walk): Promise<boolean> {
  const { dice, memory } = walk.course
  const { referee } = walk.visit
  const { user, address } = referee.sight
  const { current, accounts } = referee.ownAccount
  const opener = walk.options.find(({ area, name }) => area === 'shell' && current && name.includes(current.name))
  if (!opener || opener.href) return false
  memory.switchers.add(user)
  const here = memory.place(user, address)
  // A later one carries along what the user has chosen or typed on the page.
  const isAtRandom = walk.worked?.area === 'page' && dice.chance(0.04)
  const due = dueSwitch(here, memory)
  if (!due && !isAtRandom) return false

  await walk.work(opener)
  const choices = walk.options.flatMap((option) => {
    const account = accounts.find(({ name }) => isOverlay(option) && option.name.includes(name))
    return account && account !== current ? { option, id: account.id } : []
  })
  // Those that have had most pages so far are the likeliest to have this one.
  const share = (id: string): number => (1 + memory.timesTroubled('stay', id)) / (1 + memory.timesTroubled('leave', id))
  const choice = dice.best(choices, ({ id }) => (memory.timesTroubled(here.home, id) ? 0.01 : Math.min(share(id), 3)))
  if (due?.held) await walk.take({ hold: due.held, times: HELD_CALLS })
  if (choice) await walk.work(choice.option)
  // The other account may not have this page, and then it has shown nothing.
  const hasStayed = memory.place(user, referee.sight.address) === here
  memory.trouble(hasStayed ? 'stay' : 'leave', choice?.id ?? '')
  if (!hasStayed) memory.trouble(here.home, choice?.id ?? '')
  if (hasStayed || memory.trouble('leave', here.home) >= MOST_REDIRECTS) memory.trouble('switch', here.home)
  await walk.take({ rulesHold: true })
  return true
}
