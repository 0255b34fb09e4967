import { createContext, use } from 'react'
import type { AccountChoice } from '~contract/accounts'
import { type Region, REGIONS } from '~contract/common'
import { wasSent } from '~shared/reading/left-out'
import type { Identity } from './identity'

export interface Viewer extends Identity {
  /** An admin or a contributor. */
  isStaff: boolean
  /** Has an address in one of the company's domains. */
  isInternal: boolean
  /** The accounts that the user is linked to. */
  ownAccounts: { id: string; name: string }[]
  /** Those that they may open, which for staff includes their regions'. */
  selectableAccounts: AccountChoice[]
}

/** Where the hosts name no regions, staff are given only the accounts that they work for. */
export function worksIn({ isStaff, regions }: Viewer, region: Region | null): boolean {
  return isStaff && (region === null || !wasSent(regions) || regions.includes(region))
}

/** Staff who are known to lack a region. */
export const isRegional = ({ regions }: Viewer): boolean => wasSent(regions) && regions.length < REGIONS.length

export const ViewerContext = createContext<Viewer | null>(null)

/** The signed-in user, on any private page. */
export function useViewer(): Viewer {
  const viewer = use(ViewerContext)
  if (!viewer) throw new Error('useViewer needs a private route.')
  return viewer
}

/** The regions to offer. Where the hosts name none, that is all of them, and the hosts refuse a wrong one. */
export const regionsOf = ({ regions }: Viewer): readonly Region[] => (wasSent(regions) ? regions : REGIONS)
