import { useRef, useState } from 'react'
import type { SWRResponse } from 'swr'
import { MESSAGES } from '../../lib/messages'
import { notify } from '../../lib/notices'

export type Switches<Type extends string> = Record<Type, boolean | null>

export interface SwitchStore<Type extends string> {
  query: SWRResponse<Switches<Type>, Error>
  read: () => Promise<Switches<Type>>
  write: (type: Type, value: boolean) => Promise<unknown>
}

interface Flip<Type> {
  type: Type
  value: boolean
}

/**
 * Switches that apply at once and revert on failure. Unsent flips lie over what the server has confirmed, and are sent
 * one after another, so that quick flips neither flash an older state nor arrive out of order.
 */
export function useSwitches<Type extends string>({
  query,
  read,
  write,
}: SwitchStore<Type>): {
  unsent: Partial<Switches<Type>>
  flip: (type: Type, value: boolean) => void
} {
  const [flips, setFlips] = useState<Flip<Type>[]>([])
  const queue = useRef(Promise.resolve())

  async function send(change: Flip<Type>): Promise<void> {
    const settle = (): void => setFlips((current) => current.filter((other) => other !== change))
    try {
      await write(change.type, change.value)
      await query.mutate((saved) => saved && { ...saved, [change.type]: change.value }, { revalidate: false })
      settle()
    } catch {
      settle()
      notify.error(MESSAGES.saveFailed)
      // Only the reply may have been lost. If reading fails too, the reverted state is the best that is known.
      await query.mutate(read(), { revalidate: false, throwOnError: false })
    }
  }

  return {
    unsent: Object.fromEntries(flips.map(({ type, value }) => [type, value])) as Partial<Switches<Type>>,
    flip(type, value) {
      const change = { type, value }
      setFlips((current) => [...current, change])
      queue.current = queue.current.then(() => send(change))
    },
  }
}
