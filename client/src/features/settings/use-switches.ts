import { useState } from 'react'
import { useTurns } from '~portal/api/use-turns'
import { failureNotice } from '~portal/lib/failure-notice'
import { MESSAGES } from '~portal/lib/messages'
import type { Loadable } from '~portal/ui/ViewState'

export type Switches<Type extends string> = Record<Type, boolean | null>

export interface SwitchStore<Type extends string> {
  query: Loadable<Switches<Type>>
  save: (type: Type, value: boolean) => Promise<unknown>
}

interface Flip<Type> {
  type: Type
  value: boolean
}

/** Switches that apply at once and revert on failure. Unconfirmed flips lie over what the server has. */
export function useSwitches<Type extends string>({
  save,
}: SwitchStore<Type>): {
  unsent: Partial<Switches<Type>>
  flip: (type: Type, value: boolean) => void
} {
  const [flips, setFlips] = useState<Flip<Type>[]>([])
  const inTurn = useTurns()

  return {
    unsent: Object.fromEntries(flips.map(({ type, value }) => [type, value])) as Partial<Switches<Type>>,
    flip(type, value) {
      const change = { type, value }
      setFlips((current) => [...current, change])
      // Each switch has its own line, so that none waits for another while the user leaves.
      void inTurn(type, () => save(type, value))
        .catch(failureNotice(MESSAGES.saveFailed))
        .then(() => setFlips((current) => current.filter((other) => other !== change)))
    },
  }
}
