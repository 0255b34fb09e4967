import clsx from 'clsx'
import { X } from 'lucide-react'
import { type ReactNode, useEffect, useState } from 'react'
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from 'react-aria-components'
import { recoverFocus } from '~portal/lib/focus-heading'
import { useStore } from '~portal/lib/store'
import { formsInDoubt, useUnsavedInput } from '~portal/lib/unsaved'
import { Button, IconButton } from './Button'
import styles from './Dialog.module.css'
import { Row } from './Layout'

interface DialogProps {
  title: string
  onClose: () => void
  wide?: boolean
  role?: 'dialog' | 'alertdialog'
  /** Its action is under way. Closing would not stop that, so it stays open. */
  isBusy?: boolean
  /** Escape, the cross and leaving the page then ask first. */
  hasInput?: boolean
  children: ReactNode
}

/** Open for as long as it is rendered. A click outside does not close it, since that could lose input. */
export function Dialog({ title, onClose, wide, role, isBusy, hasInput = false, children }: DialogProps): ReactNode {
  const [isAsking, setAsking] = useState(false)
  useUnsavedInput(hasInput)
  const dismiss = (): void => (hasInput ? setAsking(true) : onClose())
  // React Aria returns the focus to the opener in the next frame, unless the dialog's action removed that opener.
  useEffect(() => () => void requestAnimationFrame(() => requestAnimationFrame(recoverFocus)), [])
  return (
    <ModalOverlay isOpen onOpenChange={dismiss} isKeyboardDismissDisabled={isBusy} className={styles.overlay}>
      <Modal className={clsx(styles.modal, wide && styles.wide)}>
        <AriaDialog role={role} className={styles.dialog}>
          <div className={styles.header}>
            <Heading slot="title">{title}</Heading>
            <IconButton label="Close" icon={X} onPress={dismiss} isDisabled={isBusy} />
          </div>
          {children}
          {isAsking && <DiscardDialog onConfirm={onClose} onClose={() => setAsking(false)} />}
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  )
}

interface ConfirmDialogProps extends Pick<DialogProps, 'title' | 'onClose' | 'children'> {
  confirmLabel: string
  cancelLabel?: string
  onConfirm: () => unknown
  isPending?: boolean
  canConfirm?: boolean
}

/** Asks before something destructive. The title names its object. */
export function ConfirmDialog(props: ConfirmDialogProps): ReactNode {
  const {
    title,
    onClose,
    children,
    confirmLabel,
    cancelLabel = 'Cancel',
    onConfirm,
    isPending,
    canConfirm = true,
  } = props
  return (
    <Dialog title={title} onClose={onClose} role="alertdialog" isBusy={isPending}>
      <div>{children}</div>
      <Row justify="end">
        <Button onPress={onClose} isDisabled={isPending}>
          {cancelLabel}
        </Button>
        <Button variant="danger" onPress={() => onConfirm()} isPending={isPending} isDisabled={!canConfirm}>
          {confirmLabel}
        </Button>
      </Row>
    </Dialog>
  )
}

export function DiscardDialog({
  title = 'Discard your changes?',
  ...props
}: { title?: string } & Pick<ConfirmDialogProps, 'onConfirm' | 'onClose'>): ReactNode {
  return (
    <ConfirmDialog {...props} title={title} confirmLabel="Discard" cancelLabel="Keep editing">
      {useStore(formsInDoubt) > 0 ? 'It is not known whether they were saved.' : 'They have not been saved.'}
    </ConfirmDialog>
  )
}
