import { useLocation } from 'react-router-dom'
import { WIDGETS } from '~contract/widgets'
import { widgetLink } from '~shared/widgets'
import { useAccount } from '~portal/domain/accounts/account'

/** The state of a link in the store, with which the page that it opens leads back to the same search and page. */
export interface FromStore {
  storeSearch: string
}

/** Otherwise a request belongs to the process and anything else to the store, as far as the user has those pages. */
export function useWayBack(isRequest: boolean): { to: string; label: string } {
  const { id, widgets } = useAccount()
  const storeSearch = (useLocation().state as Partial<FromStore> | null)?.storeSearch
  const isOfProcess = storeSearch === undefined && ((isRequest && widgets.PROCESS) || !widgets.DOCUMENT_STORE)
  const code = isOfProcess ? 'PROCESS' : 'DOCUMENT_STORE'
  return { to: widgetLink(code, id) + (storeSearch ?? ''), label: WIDGETS[code].title }
}
