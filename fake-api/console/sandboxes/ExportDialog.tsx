import { FileDown } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { errorMessage } from '../../../client/src/lib/errors'
import { saveBlob } from '../../../client/src/lib/save-file'
import { useAction } from '../../../client/src/lib/use-action'
import { Alert } from '../../../client/src/ui/Alert'
import { Button } from '../../../client/src/ui/Button'
import { Dialog } from '../../../client/src/ui/Dialog'
import { TextInput } from '../../../client/src/ui/inputs/TextInput'
import { Row } from '../../../client/src/ui/Layout'
import { reproductionFileName } from '../../workbench/control/wording'
import { useSandbox } from '../control'
import { SimpleForm } from '../SimpleForm'

export function ExportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { state, client } = useSandbox()
  const [as, setAs] = useState(state.place.as ?? '')
  const [to, setTo] = useState(state.place.to ?? '/')
  const [problem, setProblem] = useState<string>()
  const save = useAction(
    async () => {
      // A whole address from the browser's bar will do.
      const path = to.trim().replace(/^https?:\/\/[^/]+/i, '') || '/'
      saveBlob(await client.export({ as: as.trim(), to: path }), reproductionFileName(state.scenario, state.now))
      onClose()
    },
    (error) => setProblem(errorMessage(error)),
  )
  return (
    <Dialog title="Export a reproduction file" onClose={onClose}>
      <SimpleForm onSubmit={save.run}>
        <p>
          One file with this sandbox’s data, uploads, mail, clock and faults. Whoever imports it lands on this page, as
          this user.
        </p>
        {problem && <Alert tone="negative">{problem}</Alert>}
        <TextInput label="Signed in as" hint="Empty for signed out" value={as} onChange={setAs} />
        <TextInput label="Page" value={to} onChange={setTo} />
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
