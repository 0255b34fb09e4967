import type { ReactNode } from 'react'
import { Button } from '~portal/ui/Button'
import { Dialog } from '~portal/ui/Dialog'
import { Row } from '~portal/ui/Layout'
import { useSandbox } from '../control'
import { canOpenBeside } from '~workbench/protocol/beside'

export type Opening = 'current' | 'beside' | 'fresh'

interface SecondPersonaDialogProps {
  first: string
  second: string
  onOpen: (opening: Opening) => unknown
  onClose: () => void
}

export function SecondPersonaDialog({ first, second, onOpen, onClose }: SecondPersonaDialogProps): ReactNode {
  const hasRoom = canOpenBeside(useSandbox().state.portalUrl)
  return (
    <Dialog title={`${first} is signed in here`} role="alertdialog" onClose={onClose}>
      <p>
        A browser holds one sign-in for a sandbox, so {second} would take over the tabs that are open.{' '}
        {hasRoom
          ? 'Side by side, the new tab gets an address of its own, and both work on the same data.'
          : 'To have both on the same data, open the console in a private window for the second.'}
      </p>
      <Row justify="end">
        <Button onPress={onClose}>Cancel</Button>
        <Button onPress={() => onOpen('current')}>Take over</Button>
        <Button variant="primary" onPress={() => onOpen(hasRoom ? 'beside' : 'fresh')}>
          {hasRoom ? 'Open side by side' : 'Open in a fresh sandbox'}
        </Button>
      </Row>
    </Dialog>
  )
}
