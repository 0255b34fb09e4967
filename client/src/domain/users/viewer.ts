import { createContext, use } from 'react'
import type { AccountChoice, UserDetails } from '../../../contract/accounts'

export interface Viewer extends UserDetails {
  /** An admin or a contributor. */
  isStaff: boolean
  /** Has an address in one of the company's domains. */
  isInternal: boolean
  /** The accounts that the user is linked to. */
  ownAccounts: { id: string; name: string }[]
  /** Those that they may open, which for staff includes their regions'. */
  selectableAccounts: AccountChoice[]
}

export const ViewerContext = createContext<Viewer | null>(null)

/** The signed-in user, on any private page. */
export function useViewer(): Viewer {
  const viewer = use(ViewerContext)
  if (!viewer) throw new Error('useViewer needs a private route.')
  return viewer
}
