import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { Dialog, Heading, Modal, ModalOverlay } from 'react-aria-components'
import { IconButton } from '~portal/ui/Button'
import type { NavigationGroup } from './menu-items'
import { Navigation } from './Navigation'
import styles from './Navigation.module.css'

export default function NavigationDrawer({
  groups,
  onClose,
}: {
  groups: NavigationGroup[]
  onClose: () => void
}): ReactNode {
  return (
    <ModalOverlay isOpen isDismissable onOpenChange={onClose} className={styles.overlay}>
      <Modal className={styles.drawer}>
        <Dialog>
          <div className={styles.drawerHeader}>
            <Heading slot="title">Menu</Heading>
            <IconButton label="Close" icon={X} onPress={onClose} />
          </div>
          <Navigation groups={groups} onFollow={onClose} />
        </Dialog>
      </Modal>
    </ModalOverlay>
  )
}
