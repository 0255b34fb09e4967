// What a page has kept of one account shows when the user changes to another, most of all while its read is held.
import { pageAt } from '~scripts/cli/test/coverage'
import { isRead } from '../rules/saves'
import { release } from './trouble'
import type { Walk } from './walk'

/** Changes the account in the header, once for each page and for each of its reads. Resolves to whether it tried. */
export async function switchAccount(walk: Walk): Promise<boolean> {
  const { dice, memory } = walk.course
  const { referee } = walk.visit
  const { user, address } = referee.sight
  const { current, accounts } = referee.ownAccount
  const opener = walk.options.find(({ area, name }) => area === 'shell' && current && name.includes(current.name))
  if (!opener || opener.href) return false
  memory.switchers.add(user)
  const { home, calls } = memory.place(user, address)
  const read = dice.any([...calls].filter((call) => isRead(call) && !memory.timesTroubled('switch', home, call)).sort())
  if (!read && memory.timesTroubled('switch', home)) return false
  memory.trouble('switch', home)

  await walk.work(opener)
  const others = accounts.filter((account) => account !== current)
  const choice = dice.any(walk.options.filter(({ name }) => others.some((other) => name.includes(other.name))))
  if (read) await walk.take({ hold: read })
  if (choice) await walk.work(choice)
  // The other account may not have this page, and then the read has another turn.
  const hasKeptPage = pageAt(referee.sight.address) === pageAt(address)
  if (read && (hasKeptPage || dice.chance(0.4))) memory.trouble('switch', home, read)
  if (read) await release(walk, read)
  await walk.take({ rulesHold: true })
  return true
}
