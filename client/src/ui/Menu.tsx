import type { LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import { Menu as AriaMenu, MenuItem, MenuTrigger, Popover } from 'react-aria-components'
import styles from './Popover.module.css'

export interface MenuAction {
  label: string
  icon?: LucideIcon
  onAction: () => unknown
}

/** `children` is the button that opens it. */
export function Menu({ actions, children }: { actions: MenuAction[]; children: ReactNode }): ReactNode {
  return (
    <MenuTrigger>
      {children}
      <Popover placement="bottom end" className={styles.popover}>
        <AriaMenu className={styles.list}>
          {actions.map(({ label, icon: Icon, onAction }) => (
            <MenuItem key={label} textValue={label} onAction={() => void onAction()} className={styles.item}>
              {Icon && <Icon size={16} aria-hidden />}
              {label}
            </MenuItem>
          ))}
        </AriaMenu>
      </Popover>
    </MenuTrigger>
  )
}
