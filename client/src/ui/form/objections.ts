import { createContext, type RefObject, use, useEffect } from 'react'

interface Objection {
  /** Whether the input has something that the form would leave out. If so, the input shows why. */
  objects: () => boolean
  focus: RefObject<HTMLElement | null>
}

/** The inputs of one form whose entry may not be among its values yet, such as a half-typed date or a failed upload. */
export class Objections extends Set<Objection> {
  /** Whether the form may go on. If not, the first input that objects gets the focus. */
  letPass(): boolean {
    const [first] = [...this].filter(({ objects }) => objects())
    first?.focus.current?.focus()
    return !first
  }
}

export const ObjectionsContext = createContext<Objections | null>(null)

/** Stops Next, Save and Submit of the form around it, if there is one. */
export function useObjection(objection: Objection): void {
  const objections = use(ObjectionsContext)
  useEffect(() => {
    objections?.add(objection)
    return () => void objections?.delete(objection)
  })
}
