// What a page has kept of one account shows when the user changes to another, most of all while its read is held.
import { release } from './trouble'
import type { Walk } from './walk'

const MOST_SWITCHES = 2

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
  const turn = memory.timesTroubled('switch', here.home)
  const read = memory.ownReads(here)[turn]
  if (turn >= (read && !memory.isWidespread(read) ? MOST_SWITCHES : 1)) return false
  memory.trouble('switch', here.home)

  await walk.work(opener)
  const others = accounts.filter((account) => account !== current)
  const choice = dice.any(walk.options.filter(({ name }) => others.some((other) => name.includes(other.name))))
  if (read) await walk.take({ hold: read })
  if (choice) await walk.work(choice)
  if (read) await release(walk, read)
  await walk.take({ rulesHold: true })
  return true
}
