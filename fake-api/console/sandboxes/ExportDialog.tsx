import { FileDown } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { errorMessage } from '~portal/lib/errors'
import { saveBlob } from '~portal/lib/save-file'
import { useAction } from '~portal/lib/use-action'
import { Alert } from '~portal/ui/Alert'
import { Button } from '~portal/ui/Button'
import { Dialog } from '~portal/ui/Dialog'
import { TextInput } from '~portal/ui/inputs/TextInput'
import { CheckboxInput } from '~portal/ui/inputs/Toggles'
import { Muted, Row } from '~portal/ui/Layout'
import { describeFault, reproductionFileName } from '~workbench/protocol/wording'
import { useSandbox, useSandboxRead } from '../control'
import { KeepRealData } from '../KeepRealData'
import { SimpleForm } from '../SimpleForm'

export function ExportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { state, client } = useSandbox()
  const [as, setAs] = useState(state.place.as ?? '')
  const [to, setTo] = useState(state.place.to ?? '/')
  const fired = useSandboxRead('listFiredFaults').data ?? []
  const [rearm, setRearm] = useState(true)
  const [keepRealData, setKeepRealData] = useState(false)
  const save = useAction(async () => {
    // A whole address from the browser's bar will do.
    const path = to.trim().replace(/^https?:\/\/[^/]+/i, '') || '/'
    saveBlob(
      await client.export({ as: as.trim(), to: path, rearm, keepRealData }),
      reproductionFileName(state.scenario, state.now),
    )
    onClose()
  }, errorMessage)
  return (
    <Dialog title="Export a reproduction file" onClose={onClose}>
      <SimpleForm onSubmit={save.run}>
        <p>
          One file with this sandbox’s data, uploads, mail, clock, faults and journal. Whoever imports it lands on this
          page, as this user.
        </p>
        <Muted>What is not saved yet is left out: text in a form, and an upload that has not been submitted.</Muted>
        {save.failure && <Alert tone="negative">{save.failure}</Alert>}
        <TextInput label="Signed in as" hint="Empty for signed out" value={as} onChange={setAs} />
        <TextInput label="Page" value={to} onChange={setTo} />
        {fired.length > 0 && (
          <CheckboxInput
            label="Arm again the faults that fired on this page"
            hint={fired.map(describeFault).join('; ')}
            value={rearm}
            onChange={setRearm}
          />
        )}
        <KeepRealData value={keepRealData} onChange={setKeepRealData} />
        <Row justify="end">
          <Button onPress={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" icon={FileDown} isPending={save.isPending}>
            Save the file
          </Button>
        </Row>
      </SimpleForm>
    </Dialog>
  )
}
