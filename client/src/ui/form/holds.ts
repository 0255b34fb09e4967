import { createContext, type RefObject, use, useEffect } from 'react'

interface Hold {
  /** Whether the input has something that the form would leave out. If so, the input shows why. */
  objects: () => boolean
  focus: RefObject<HTMLElement | null>
}

/** The inputs of one form whose entry may not be among its values yet, such as a half-typed date or a failed upload. */
export class Holds extends Set<Hold> {
  /** Whether the form may go on. If not, the first input that objects gets the focus. */
  letPass(): boolean {
    const [first] = [...this].filter(({ objects }) => objects())
    first?.focus.current?.focus()
    return !first
  }
}

export const HoldsContext = createContext<Holds | null>(null)

/** Holds Next, Save and Submit of the form around it, if there is one. */
export function useHold(hold: Hold): void {
  const holds = use(HoldsContext)
  useEffect(() => {
    holds?.add(hold)
    return () => void holds?.delete(hold)
  })
}
