import { Search } from 'lucide-react'
import { type ReactNode, useEffect, useState } from 'react'
import type { CurrentAccount } from '~portal/domain/accounts/account'
import { lazyDialog } from '~portal/ui/lazy'
import styles from './Header.module.css'
import type { NavigationGroup } from './menu-items'

const PortalSearch = lazyDialog(() => import('./PortalSearch'))

interface SearchButtonProps {
  account?: CurrentAccount
  groups: NavigationGroup[]
  /** The search waits for it, or it would say that nothing matches. */
  isAccountLoading: boolean
}

export function SearchButton({ isAccountLoading, ...props }: SearchButtonProps): ReactNode {
  const [isOpen, setOpen] = useState(false)
  useEffect(() => {
    function openOnShortcut(event: KeyboardEvent): void {
      if (!(event.ctrlKey || event.metaKey) || event.altKey || event.shiftKey || !/^k$/i.test(event.key)) return
      event.preventDefault()
      setOpen(true)
    }
    // On the way down, since React Aria's inputs keep their keys to themselves.
    window.addEventListener('keydown', openOnShortcut, true)
    return () => window.removeEventListener('keydown', openOnShortcut, true)
  }, [])
  return (
    <>
      <button
        type="button"
        className={styles.searchButton}
        aria-label="Search the portal"
        aria-haspopup="dialog"
        aria-keyshortcuts="Control+K Meta+K"
        onClick={() => setOpen(true)}
      >
        <Search size={17} aria-hidden />
        <span>Search</span>
        <kbd aria-hidden>{navigator.userAgent.includes('Mac') ? '⌘K' : 'Ctrl K'}</kbd>
      </button>
      {isOpen && !isAccountLoading && <PortalSearch {...props} onClose={() => setOpen(false)} />}
    </>
  )
}
