import { useState } from 'react'
import { useLocation } from 'react-router-dom'
import { useAccount } from '~portal/domain/accounts/account'
import { listLink } from '../variants'

/** The state of a link from a list of funds: its tab, search, sort and page. */
export interface FromList {
  listSearch: string
}

/** The list that the comparison was opened from, as it was left, with the funds that are compared now ticked. */
export function useWayBack(isins: string[]): string {
  // Kept from the first render, since choosing a fund or a period replaces the location.
  const [from] = useState(useLocation().state as Partial<FromList> | null)
  const query = new URLSearchParams(from?.listSearch)
  if (isins.length > 0) query.set('funds', isins.join(','))
  else query.delete('funds')
  const search = query.toString()
  return listLink(useAccount().id, 'my-funds') + (search && `?${search}`)
}
