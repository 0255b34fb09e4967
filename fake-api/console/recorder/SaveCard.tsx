import { FileDown } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { errorMessage } from '~portal/lib/errors'
import { saveBlob } from '~portal/lib/save-file'
import { Alert } from '~portal/ui/Alert'
import { Button } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { TextInput } from '~portal/ui/inputs/TextInput'
import { Row } from '~portal/ui/Layout'
import { DEFAULT_NAMES, scenarioFileName } from '~workbench/protocol/recorder'
import { useChange, useSandbox } from '../control'
import { useRemembered } from '../keep-place'
import { KeepRealData } from '../KeepRealData'
import { SimpleForm } from '../SimpleForm'

export function SaveCard(): ReactNode {
  const { state, client } = useSandbox()
  const [title = '', setTitle] = useRemembered<string>(`title ${state.id}`)
  const [area = '', setArea] = useRemembered<string>('area')
  const [keepRealData, setKeepRealData] = useState(false)
  const save = useChange(async () => {
    await client.record(false)
    saveBlob(new Blob([await client.recordedScenario({ title, area, keepRealData })]), scenarioFileName(title))
  }, errorMessage)
  return (
    <Card title="Save" description="Put the file in a folder that you give to --scenarios. It runs with runScenario.">
      <SimpleForm onSubmit={save.run}>
        {save.failure && <Alert tone="negative">{save.failure}</Alert>}
        <TextInput label="Title" placeholder={DEFAULT_NAMES.title} value={title} onChange={setTitle} />
        <TextInput label="Area" placeholder={DEFAULT_NAMES.area} value={area} onChange={setArea} />
        <KeepRealData value={keepRealData} onChange={setKeepRealData} />
        <Row>
          <Button type="submit" variant="primary" icon={FileDown} isPending={save.isPending}>
            Save the scenario
          </Button>
        </Row>
      </SimpleForm>
    </Card>
  )
}
