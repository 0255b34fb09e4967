import { createContext, type ReactNode, use } from 'react'
import { detailsOf, type Scope } from '~portal/lib/export/scope'
import { useIsPrinting } from '~portal/lib/print'
import styles from './Scoped.module.css'

export const ScopeContext = createContext<Scope>({})

/** All that is said around this place, and `own` on top of it. */
export function useScope(own?: Scope): Scope {
  const around = use(ScopeContext)
  const filters = around.filters && own?.filters && { filters: { ...around.filters, ...own.filters } }
  return { ...around, ...own, ...filters }
}

/** Says what its children are about: in a line above them on paper, and in the name and the file of each export. */
export function Scoped({ children, ...own }: Scope & { children: ReactNode }): ReactNode {
  const details = detailsOf(own, 'paper').map(([label, value]) => `${label}: ${value}`)
  return (
    <ScopeContext value={useScope(own)}>
      {useIsPrinting() && details.length > 0 && <p className={styles.details}>{details.join(' · ')}</p>}
      {children}
    </ScopeContext>
  )
}
