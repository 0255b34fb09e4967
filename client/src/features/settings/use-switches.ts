import { useState } from 'react'
import type { RequestOf } from '~contract/endpoint'
import type { settingsApi } from '~contract/settings'
import { call } from '~portal/api/call'
import { useApi } from '~portal/api/use-api'
import type { Write } from '~portal/api/write'
import { writeSwitch } from '~portal/api/write-switch'
import { saveInTurn } from '~portal/domain/editing/tell'
import { useViewer } from '~portal/domain/users/viewer'
import { MESSAGES } from '~portal/lib/messages'
import type { Loadable } from '~portal/ui/ViewState'

type Api = typeof settingsApi
type Switches = Partial<Record<string, boolean | null>>

/** The call that reads a group of switches, and the one that sets a switch by its name in that reply. */
export interface SwitchCalls {
  get: Api['getNotifications' | 'getFundNotifications']
  set: Api['setNotification' | 'setFundNotification']
}

interface Flip {
  type: string
  label: string
  value: boolean
}

/** Switches that apply at once and revert on failure. Unconfirmed flips lie over what the server has. */
export function useSwitches({ get, set }: SwitchCalls): {
  query: Loadable<Switches>
  unsent: Switches
  flip: (flip: Flip) => void
} {
  const { userId } = useViewer()
  const [flips, setFlips] = useState<Flip[]>([])
  const read = (): Promise<Switches> => call(get, { body: { userId } })

  function toWrite({ type, label, value }: Flip): Write {
    const request = { body: { userId, type, value } } as RequestOf<typeof set>
    return writeSwitch(set, request, { read, sets: [type, value], about: label, keepalive: true })
  }

  return {
    query: useApi(get, { body: { userId } }),
    unsent: Object.fromEntries(flips.map(({ type, value }) => [type, value])),
    flip(flip) {
      setFlips((current) => [...current, flip])
      // Each switch has its own line, so that none waits for another while the user leaves.
      void saveInTurn(flip.type, () => toWrite(flip), MESSAGES.saveFailed).then(() =>
        setFlips((current) => current.filter((other) => other !== flip)),
      )
    },
  }
}
