import { Building2, ChevronsUpDown } from 'lucide-react'
import { type ReactNode, useRef, useState } from 'react'
import type { CurrentAccount } from '~portal/domain/accounts/account'
import { useViewer } from '~portal/domain/users/viewer'
import { joined } from '~portal/lib/labels'
import { lazyDialog } from '~portal/ui/lazy'
import styles from './Header.module.css'

const Popover = lazyDialog(() => import('./AccountPopover'))

function AccountFace({ name, detail, logo }: { name: string; detail: string; logo?: string | null }): ReactNode {
  return (
    <>
      <span className={styles.accountLogo}>
        {logo ? <img src={`data:image/jpeg;base64,${logo}`} alt="" /> : <Building2 size={18} aria-hidden />}
      </span>
      <span className={styles.twoLines}>
        <strong>{name}</strong> <small>{detail}</small>
      </span>
    </>
  )
}

export function AccountSwitcher({ account }: { account?: CurrentAccount }): ReactNode {
  const { isStaff, selectableAccounts } = useViewer()
  const trigger = useRef<HTMLButtonElement>(null)
  const [isOpen, setOpen] = useState(false)
  const count = selectableAccounts.length
  const face = account ? (
    <AccountFace
      name={account.name}
      detail={joined([account.mandateCode, isStaff && 'Client view'])}
      logo={account.base64Logo}
    />
  ) : (
    <AccountFace name={isStaff ? 'Visit a client' : 'Choose account'} detail={`${count} available`} />
  )

  if (!selectableAccounts.some(({ id }) => id !== account?.id))
    return account && <div className={styles.trigger}>{face}</div>
  return (
    <>
      <button
        ref={trigger}
        type="button"
        className={styles.trigger}
        aria-haspopup="dialog"
        aria-expanded={isOpen}
        onClick={() => setOpen(true)}
      >
        <span className="visually-hidden">Switch: </span>
        {face}
        <ChevronsUpDown size={16} aria-hidden />
      </button>
      {isOpen && <Popover trigger={trigger} currentId={account?.id} onClose={() => setOpen(false)} />}
    </>
  )
}
