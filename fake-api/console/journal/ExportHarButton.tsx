import { Download } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Button } from '~portal/ui/Button'
import { Dialog } from '~portal/ui/Dialog'
import { Row } from '~portal/ui/Layout'
import { useSandbox } from '../control'
import { KeepRealData } from '../KeepRealData'

/** It asks first where there is real data to mask or keep. */
export function ExportHarButton(): ReactNode {
  const { client, state } = useSandbox()
  const [isAsking, setIsAsking] = useState(false)
  const [keepRealData, setKeepRealData] = useState(false)
  const close = (): void => {
    setIsAsking(false)
    setKeepRealData(false)
  }
  const save = (): void => {
    location.assign(client.operations.link('getJournal', { format: 'har', keepRealData }))
    close()
  }
  return (
    <>
      <Button icon={Download} onPress={() => (state.hasRealData ? setIsAsking(true) : save())}>
        Export as HAR
      </Button>
      {isAsking && (
        <Dialog title="Export the journal as a HAR file" onClose={close}>
          <KeepRealData value={keepRealData} onChange={setKeepRealData} />
          <Row justify="end">
            <Button onPress={close}>Cancel</Button>
            <Button variant="primary" icon={Download} onPress={save}>
              Save the file
            </Button>
          </Row>
        </Dialog>
      )}
    </>
  )
}
