import { FileDown, RotateCcw, Zap } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { countOf } from '../../client/src/lib/format'
import { notify } from '../../client/src/lib/notices'
import { Badge } from '../../client/src/ui/Badge'
import { Button } from '../../client/src/ui/Button'
import { ConfirmDialog } from '../../client/src/ui/Dialog'
import { SelectInput } from '../../client/src/ui/inputs/SelectInput'
import { Row } from '../../client/src/ui/Layout'
import type { SandboxState } from '../workbench/control/schemas'
import { describeConditions } from '../workbench/control/wording'
import styles from './Console.module.css'
import { sandboxName, useChange, useSandbox } from './control'
import { NewTabLink } from './parts'
import { ExportDialog } from './sandboxes/ExportDialog'

export function SandboxBar({ sandboxes }: { sandboxes: SandboxState[] }): ReactNode {
  const { state, client, select } = useSandbox()
  const [dialog, setDialog] = useState<'reset' | 'export'>()
  const close = (): void => setDialog(undefined)
  const reset = useChange(async () => {
    await client.reset()
    close()
    notify.success('The sandbox is back to its seeded data.')
  })
  const active = describeConditions(state).length
  return (
    <header className={styles.bar}>
      <span className={styles.barLabel} aria-hidden>
        Sandbox
      </span>
      <div className={styles.picker}>
        <SelectInput
          label="Sandbox"
          hideLabel
          value={state.id}
          onChange={select}
          options={sandboxes.map((sandbox) => ({ value: sandbox.id, label: sandboxName(sandbox) }))}
        />
      </div>
      <div className={styles.status}>
        {active > 0 ? (
          <Badge tone="warning" icon={Zap}>
            {countOf(active, 'condition')} active
          </Badge>
        ) : (
          <Badge tone="positive">No faults</Badge>
        )}
      </div>
      <Row>
        <NewTabLink href={client.url(state.place)}>Open the portal</NewTabLink>
        <Button icon={FileDown} onPress={() => setDialog('export')}>
          Export
        </Button>
        <Button icon={RotateCcw} onPress={() => setDialog('reset')}>
          Reset
        </Button>
      </Row>
      {dialog === 'export' && <ExportDialog onClose={close} />}
      {dialog === 'reset' && (
        <ConfirmDialog
          title={`Reset sandbox ${sandboxName(state)}?`}
          confirmLabel="Reset"
          onConfirm={reset.run}
          isPending={reset.isPending}
          onClose={close}
        >
          Its changes, uploads, mail, faults and journal are lost, and its clock goes back to the real time. Its data is
          seeded afresh, as of today.
        </ConfirmDialog>
      )}
    </header>
  )
}
