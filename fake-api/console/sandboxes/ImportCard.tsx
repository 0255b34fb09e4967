import { type ReactNode, useState } from 'react'
import { errorMessage } from '../../../client/src/lib/errors'
import { Alert } from '../../../client/src/ui/Alert'
import { Card } from '../../../client/src/ui/Card'
import { Stack } from '../../../client/src/ui/Layout'
import { DropZone } from '../../../client/src/ui/upload/DropZone'
import { control, useChange, useSandbox } from '../control'
import { NewTabLink } from '../parts'

export function ImportCard(): ReactNode {
  const { select } = useSandbox()
  const [result, setResult] = useState<{ problem: string } | { name: string; url: string }>()
  const load = useChange(
    async (file: File) => {
      setResult(undefined)
      const { id, portalUrl } = await control.importSandbox(file)
      select(id)
      setResult({ name: file.name, url: portalUrl })
    },
    (error) => setResult({ problem: errorMessage(error) }),
  )
  return (
    <Card
      title="Import a reproduction file"
      description="It becomes a new sandbox, with the clock where it was at the export."
    >
      <Stack>
        {load.isPending && <Alert>Importing…</Alert>}
        {result && 'problem' in result && <Alert tone="negative">{result.problem}</Alert>}
        {result && 'url' in result && (
          <Alert tone="positive" title={`${result.name} is imported`}>
            <NewTabLink href={result.url}>Open where it was exported</NewTabLink>
          </Alert>
        )}
        <DropZone
          label="Reproduction file"
          rules="A .repro.zip file, as Export saves it"
          extensions={['zip']}
          onFile={(file) => void load.run(file)}
          onRefuse={(problem) => setResult({ problem })}
        />
      </Stack>
    </Card>
  )
}
