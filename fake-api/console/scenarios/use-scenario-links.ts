import { notify } from '~portal/lib/notices'
import { SCENARIO_PATH } from '~workbench/protocol/badge'
import { useSandbox } from '../control'

interface ScenarioLinks {
  /** It has no token, so it is safe in a ticket. Its page asks for one where that is needed. */
  linkTo: (id: string) => string
  copy: (id: string) => Promise<void>
}

export function useScenarioLinks(): ScenarioLinks {
  const { portalUrl } = useSandbox().state
  const linkTo = (id: string): string => new URL(`${SCENARIO_PATH}/${encodeURIComponent(id)}`, portalUrl).href
  const copy = async (id: string): Promise<void> => {
    try {
      await navigator.clipboard.writeText(linkTo(id))
      notify.success('Copied the link. It opens a fresh sandbox each time.')
    } catch {
      notify.error(`The browser refused the clipboard. The link is ${linkTo(id)}`)
    }
  }
  return { linkTo, copy }
}
