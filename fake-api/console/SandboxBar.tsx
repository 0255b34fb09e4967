import { CircleDot, FileDown, Pause, RotateCcw, Zap } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { countOf } from '~portal/lib/format'
import { Badge } from '~portal/ui/Badge'
import { Button } from '~portal/ui/Button'
import { SelectInput } from '~portal/ui/inputs/SelectInput'
import { Row } from '~portal/ui/Layout'
import type { SandboxState } from '~workbench/protocol/schemas'
import { describeConditions } from '~workbench/protocol/wording'
import styles from './Console.module.css'
import { sandboxName, useSandbox } from './control'
import { NewTabLink } from './parts'
import { ExportDialog } from './sandboxes/ExportDialog'
import { ResetDialog } from './sandboxes/ResetDialog'

function SandboxActions(): ReactNode {
  const { state, client } = useSandbox()
  const [dialog, setDialog] = useState<'reset' | 'export'>()
  const close = (): void => setDialog(undefined)
  return (
    <Row>
      <NewTabLink href={client.url(state.place)}>Open the portal</NewTabLink>
      <Button icon={FileDown} onPress={() => setDialog('export')}>
        Export
      </Button>
      <Button icon={RotateCcw} onPress={() => setDialog('reset')}>
        Reset
      </Button>
      {dialog === 'export' && <ExportDialog onClose={close} />}
      {dialog === 'reset' && <ResetDialog onClose={close} />}
    </Row>
  )
}

export function SandboxBar({ sandboxes }: { sandboxes: SandboxState[] }): ReactNode {
  const { state, select } = useSandbox()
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
        {state.held.length > 0 && (
          <Badge tone="warning" icon={Pause}>
            {state.held.length} held
          </Badge>
        )}
        {state.recorder?.isOn && (
          <Badge tone="negative" icon={CircleDot}>
            Recording
          </Badge>
        )}
      </div>
      {/* A dialog belongs to the sandbox for which it was opened. */}
      <SandboxActions key={state.id} />
    </header>
  )
}
