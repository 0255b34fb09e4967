import { type ReactNode, useState } from 'react'
import { errorMessage } from '~portal/lib/errors'
import { Alert } from '~portal/ui/Alert'
import { Card } from '~portal/ui/Card'
import { CheckboxInput } from '~portal/ui/inputs/Toggles'
import { Stack } from '~portal/ui/Layout'
import { DropZone } from '~portal/ui/upload/DropZone'
import { type HarReport, MAX_HAR_MEGABYTES } from '~workbench/protocol/har'
import { countOfReplies } from '~workbench/protocol/replay'
import { useChange, useSandbox } from '../control'
import { NewTabLink } from '../parts'
import { HarReportView } from './HarReportView'

interface Imported {
  file: File
  report: HarReport
}

export function HarCard(): ReactNode {
  const { client, state } = useSandbox()
  const [anonymise, setAnonymise] = useState(false)
  const [imported, setImported] = useState<Imported>()
  const [problem, setProblem] = useState<string>()
  const load = useChange(
    async (file: File, isAnonymised: boolean) => {
      setProblem(undefined)
      // Said at once, since a browser reads the workbench's refusal only after it has sent the whole file.
      if (file.size > MAX_HAR_MEGABYTES * 1024 ** 2)
        throw new Error(`This HAR file is too large: the limit is ${MAX_HAR_MEGABYTES} MB.`)
      // Like the journal, this screen shows what the sandbox holds.
      setImported({ file, report: await client.importHar(file, { anonymise: isAnonymised, keepRealData: true }) })
    },
    (error) => setProblem(errorMessage(error)),
  )
  const shown = imported && (state.recording.har > 0 || imported.report.taken.length === 0) ? imported : undefined
  return (
    <Card
      title="Replay a HAR file"
      description="The portal then shows what that user saw. A call that the file lacks goes to the fake."
    >
      <Stack>
        <CheckboxInput
          label="Anonymise"
          hint="Masks all texts and ids on the way in, so that the portal shows none of them either."
          isDisabled={load.isPending}
          value={anonymise}
          onChange={(isTicked) => {
            setAnonymise(isTicked)
            if (shown) void load.run(shown.file, isTicked)
          }}
        />
        <DropZone
          label="HAR file"
          rules={`A .har file of up to ${MAX_HAR_MEGABYTES} MB. The file itself is not stored.`}
          extensions={['har']}
          onFile={(file) => void load.run(file, anonymise)}
          onRefuse={setProblem}
        />
        {load.isPending && <Alert>Reading…</Alert>}
        {problem && <Alert tone="negative">{problem}</Alert>}
        {shown?.report.taken.length === 0 && (
          <Alert tone="warning">Nothing of {shown.file.name} can be replayed.</Alert>
        )}
        {shown && shown.report.taken.length > 0 && (
          <Alert tone="positive" title={`${countOfReplies(shown.report.taken.length)} taken from ${shown.file.name}`}>
            <Stack gap={2}>
              <p>{shown.report.notice}</p>
              <p>
                <NewTabLink href={shown.report.portalUrl}>Open the page that the user was on</NewTabLink>
              </p>
            </Stack>
          </Alert>
        )}
        {shown && <HarReportView key={shown.file.name} report={shown.report} />}
      </Stack>
    </Card>
  )
}
