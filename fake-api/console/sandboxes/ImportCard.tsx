import { type ReactNode, useState } from 'react'
import { errorMessage } from '~portal/lib/errors'
import { Alert } from '~portal/ui/Alert'
import { Card } from '~portal/ui/Card'
import { Stack } from '~portal/ui/Layout'
import { DropZone } from '~portal/ui/upload/DropZone'
import { isHarName } from '~workbench/protocol/har'
import { control, useChange, useSandbox } from '../control'
import { useRemembered } from '../keep-place'
import { NewTabLink } from '../parts'

export function ImportCard(): ReactNode {
  const { state, select } = useSandbox()
  const [problem, setProblem] = useState<string>()
  // The page starts afresh in the sandbox that the file became.
  const [imported, setImported] = useRemembered<{ id: string; name: string }>('imported')
  const load = useChange(
    async (file: File) => {
      setProblem(undefined)
      if (isHarName(file.name)) throw new Error(`${file.name} is a HAR file. Drop it on the page Real traffic.`)
      const { id } = await control.importSandbox(file)
      setImported({ id, name: file.name })
      select(id)
    },
    (error) => setProblem(errorMessage(error)),
  )
  return (
    <Card
      title="Import a reproduction file"
      description="It becomes a new sandbox, with the clock where it was at the export."
    >
      <Stack>
        {load.isPending && <Alert>Importing…</Alert>}
        {problem && <Alert tone="negative">{problem}</Alert>}
        {imported?.id === state.id && !problem && !load.isPending && (
          <Alert tone="positive" title={`${imported.name} is imported`}>
            <NewTabLink href={state.portalUrl}>Open where it was exported</NewTabLink>
          </Alert>
        )}
        <DropZone
          label="Reproduction file"
          rules="A .repro.zip file, as Export saves it"
          extensions={['zip']}
          onFile={(file) => void load.run(file)}
          onRefuse={setProblem}
        />
      </Stack>
    </Card>
  )
}
