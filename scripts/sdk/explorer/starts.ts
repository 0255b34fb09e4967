import { COMPANY_DOMAIN, PERSONAS } from '~seeds/personas'
import { PARAMETERS } from '~workbench/tools/page-states/examples'
import { PORTAL_PAGES } from '~workbench/tools/page-states/pages'
import type { Known, Memory } from './memory'
import type { Start } from './stage'

export interface Opening extends Start {
  known: Known
  /** How likely it is that this user may open the page. */
  odds: number
}

const kindOf = (user: string | undefined): string | undefined =>
  user && (user.endsWith(`@${COMPANY_DOMAIN}`) ? 'staff' : 'client')

/** Every page of the path table, with the user's own account in it. */
export function openingsFor(as: string | undefined, memory: Memory): Opening[] {
  const [account] = PERSONAS.find(({ email }) => email === as)?.accounts ?? []
  return PORTAL_PAGES.map(({ path, to, as: usual }) => {
    const isLikely = kindOf(usual) === kindOf(as) || (kindOf(as) === 'staff' && path.includes(':clientId'))
    return {
      as,
      to: account && PARAMETERS.clientId ? to.replace(PARAMETERS.clientId, account) : to,
      known: memory.opening(as, path),
      odds: usual === as ? 1 : isLikely ? 0.5 : 0.05,
    }
  })
}

/** The users whom the pages are meant for, and those with several accounts, have most to find. */
export function shareOf(as: string | undefined): number {
  const pages = PORTAL_PAGES.filter((page) => page.as === as).length
  const accounts = PERSONAS.find(({ email }) => email === as)?.accounts?.length ?? 0
  return pages > 10 ? 3 : accounts > 1 ? 3 : 1
}
