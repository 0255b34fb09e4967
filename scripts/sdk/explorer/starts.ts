import { PERSONAS } from '~seeds/personas'
import { PARAMETERS } from '~workbench/tools/page-states/examples'
import { PORTAL_PAGES } from '~workbench/tools/page-states/pages'
import type { Dice } from './dice'
import type { Known, Memory, Opening } from './memory'
import { kindOf } from './places'

const NEARLY = 0.6

/** Every page of the path table, with the user's own account in it. */
export function addOpenings(as: string | undefined, memory: Memory): void {
  const [account] = PERSONAS.find(({ email }) => email === as)?.accounts ?? []
  for (const { path, to, as: usual } of PORTAL_PAGES) {
    const isLikely = kindOf(usual) === kindOf(as) || (kindOf(as) === 'staff' && path.includes(':clientId'))
    const own = account && PARAMETERS.clientId ? to.replace(PARAMETERS.clientId, account) : to
    memory.fixState(own)
    memory.addOpening(as, own, usual === as ? 1 : isLikely ? 0.5 : 0.05)
  }
}

/** There are hundreds, so one has to be nearly as good as the best to stand a chance. */
export function bestOpening(
  openings: Opening[],
  worthOf: (known: Known) => number,
  dice: Dice,
): (Opening & { worth: number }) | undefined {
  const valued = openings.map((opening) => ({ ...opening, worth: opening.odds * worthOf(opening.known) }))
  const most = Math.max(...valued.map(({ worth }) => worth))
  const best = dice.best(valued, ({ worth }) => (worth > most * NEARLY ? worth : 0))
  // Another record of the same place may lack the control that makes it worth the visit.
  const leads = [...(best?.known.reveals ?? [])].filter(([next]) => best && worthOf(next) > worthOf(best.known))
  return best && { ...best, to: dice.any(leads)?.[1] ?? best.to }
}

/** The users whom the pages are meant for, and those with several accounts, have most to find. */
export function shareOf(as: string | undefined): number {
  const pages = PORTAL_PAGES.filter((page) => page.as === as).length
  const accounts = PERSONAS.find(({ email }) => email === as)?.accounts?.length ?? 0
  return pages > 10 || accounts > 1 ? 2 : 1
}
