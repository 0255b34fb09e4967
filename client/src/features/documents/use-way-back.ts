import { useAccount } from '../../api/account'
import { widgetLink, WIDGETS } from '../../lib/widgets'

/** A request belongs to the process and anything else to the store, as far as the user has those pages. */
export function useWayBack(isRequest: boolean): { to: string; label: string } {
  const { id, widgets } = useAccount()
  const code = (isRequest && widgets.PROCESS) || !widgets.DOCUMENT_STORE ? 'PROCESS' : 'DOCUMENT_STORE'
  return { to: widgetLink(code, id), label: WIDGETS[code].title }
}
