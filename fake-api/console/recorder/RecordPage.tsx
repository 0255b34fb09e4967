import { CircleDot, Square, Trash2 } from 'lucide-react'
import { type ReactNode, useRef, useState } from 'react'
import * as z from 'zod'
import { useUrlState } from '~portal/lib/use-url-state'
import { Alert } from '~portal/ui/Alert'
import { Button, IconButton } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { ConfirmDialog } from '~portal/ui/Dialog'
import { Muted, Split, Stack } from '~portal/ui/Layout'
import { Page } from '~portal/ui/Page'
import { DataTable } from '~portal/ui/table/DataTable'
import { EmptyState, Loaded } from '~portal/ui/ViewState'
import type { RecorderState, RecorderSummary } from '~workbench/protocol/recorder'
import { control, openInNewTab, useChange, useSandbox, useSandboxRead } from '../control'
import { DESTINATIONS, OpenIn } from '../OpenIn'
import { Wide } from '../parts'
import { sentence } from '../scenarios/Instruction'
import { ExpectationCard } from './ExpectationCard'
import { SaveCard } from './SaveCard'

const view = z.object({ in: z.enum(DESTINATIONS).catch('current') })

const DESCRIPTION =
  'Use the portal and this console as you like. Clicks, typing, uploads, faults and clock moves become the steps of a scenario.'

/** The portal opens where the last tab was. A fresh sandbox keeps the profile and the scenario. */
function useStart(): (inFresh: boolean) => unknown {
  const { state, client, select } = useSandbox()
  return useChange((inFresh: boolean) =>
    openInNewTab(async () => {
      const sandbox = inFresh
        ? await control.createSandbox({ profile: state.profile, scenario: state.scenario })
        : client
      await sandbox.record(true)
      select(sandbox.id)
      return sandbox.url({ as: '', ...state.place })
    }),
  ).run
}

function Start(): ReactNode {
  const [{ in: destination }, update] = useUrlState(view)
  const { place } = useSandbox().state
  const start = useStart()
  const record = (
    <Button variant="primary" icon={CircleDot} onPress={() => start(destination === 'fresh')}>
      Record
    </Button>
  )
  return (
    <Page
      title="Record"
      description={DESCRIPTION}
      actions={<OpenIn value={destination} onChange={(value) => update({ in: value })} />}
    >
      <Card>
        <EmptyState icon={CircleDot} title="Nothing is recorded yet" action={record}>
          The portal opens on {place.to ?? 'its first page'}, {place.as ? `as ${place.as}` : 'signed out'}. No password
          but the personas’ is recorded, and nothing of a file’s contents.
        </EmptyState>
      </Card>
    </Page>
  )
}

function Steps({ recording: { isOn, start, steps } }: { recording: RecorderState }): ReactNode {
  const { client } = useSandbox()
  const remove = useChange((index: number) => client.operations.call('removeRecordedStep', { index }))
  // The second half of a double click would meet the step that has moved up.
  const isRepeat = useRef(false)
  const rows = steps.map((step, index) => ({
    index,
    isWait: 'settle' in step,
    text: `${index + 1}. ${'upload' in step ? `Upload ${step.upload.join(' and ')}` : sentence(step)}`,
  }))
  return (
    <Card title="Steps" description={`From ${start.to ?? '/'}, ${start.as ? `as ${start.as}` : 'signed out'}`} flush>
      <DataTable
        label="Recorded steps"
        rows={rows}
        rowKey={({ index }) => String(index)}
        empty={<EmptyState title="No steps yet">Do something in the portal’s tab.</EmptyState>}
        columns={[
          { heading: 'Step', cell: ({ isWait, text }) => <Wide>{isWait ? <Muted>{text}</Muted> : text}</Wide> },
          {
            heading: 'Actions',
            kind: 'actions',
            cell: ({ index }) =>
              !isOn && (
                <IconButton
                  label={`Remove step ${index + 1}`}
                  icon={Trash2}
                  onClickCapture={({ detail }) => void (isRepeat.current = detail > 1)}
                  onPress={({ pointerType }) => (pointerType === 'keyboard' || !isRepeat.current) && remove.run(index)}
                />
              ),
          },
        ]}
      />
    </Card>
  )
}

function Review({ isOn, isClosed }: RecorderSummary): ReactNode {
  const { client } = useSandbox()
  const query = useSandboxRead('getRecorder', { live: true })
  const [isDiscarding, setDiscarding] = useState(false)
  const start = useStart()
  const stop = useChange(() => client.record(false))
  const discard = useChange(() => client.operations.call('discardRecording'))
  const actions = (
    <>
      <Button icon={Trash2} onPress={() => setDiscarding(true)}>
        Discard
      </Button>
      {!isClosed && (
        <Button icon={isOn ? Square : CircleDot} onPress={() => (isOn ? stop.run() : start(false))}>
          {isOn ? 'Stop' : 'Record more'}
        </Button>
      )}
    </>
  )
  return (
    <Page title="Record" description={DESCRIPTION} actions={actions}>
      <Loaded query={query}>
        {(recording) => (
          <>
            {isClosed && (
              <Alert tone="info">A reset has ended this recording. Save it, or discard it to record anew.</Alert>
            )}
            {recording.notes.map((note) => (
              <Alert key={note} tone="warning">
                {note}
              </Alert>
            ))}
            <Split>
              <Steps recording={recording} />
              <Stack>
                <SaveCard />
                <ExpectationCard />
              </Stack>
            </Split>
          </>
        )}
      </Loaded>
      {isDiscarding && (
        <ConfirmDialog
          title="Discard this recording?"
          confirmLabel="Discard"
          onConfirm={discard.run}
          isPending={discard.isPending}
          onClose={() => setDiscarding(false)}
        >
          Its steps are lost, unless you have saved them. The sandbox stays as it is.
        </ConfirmDialog>
      )}
    </Page>
  )
}

export function RecordPage(): ReactNode {
  const { recorder } = useSandbox().state
  return recorder ? <Review {...recorder} /> : <Start />
}
