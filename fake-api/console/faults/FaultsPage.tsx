import { Plus, Trash2, Zap } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Alert } from '~portal/ui/Alert'
import { Button, IconButton } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { Grid, Muted, Row, Stack } from '~portal/ui/Layout'
import { Page } from '~portal/ui/Page'
import { DataTable } from '~portal/ui/table/DataTable'
import { EmptyState } from '~portal/ui/ViewState'
import type { Fault } from '~workbench/protocol/schemas'
import {
  describeEffect,
  describeFault,
  describeMatch,
  describeShadow,
  describeTimes,
  shadowOf,
} from '~workbench/protocol/wording'
import { useChange, useSandbox } from '../control'
import { Wide } from '../parts'
import { ClockCard } from './ClockCard'
import { DialectCard } from './DialectCard'
import { FaultDialog } from './FaultDialog'
import { HeldCard } from './HeldCard'
import { NetworkCard } from './NetworkCard'
import { PoolCard } from './PoolCard'
import { ScannerCard } from './ScannerCard'

/** What a rule matches, and whether an earlier one takes those calls from it. */
function Calls({ fault }: { fault: Fault }): ReactNode {
  const { state, client } = useSandbox()
  const earlier = state.faults.slice(0, state.faults.indexOf(fault))
  const shadow = shadowOf(fault, earlier)
  const putFirst = useChange(() => client.putFaultFirst(fault.id))
  if (!shadow) return describeMatch(fault.match)
  const isSequence = shadow.extent === 'until-spent'
  return (
    <Wide>
      <Stack gap={2}>
        {describeMatch(fault.match)}
        {isSequence ? (
          <Muted small>{describeShadow(fault, earlier)}</Muted>
        ) : (
          <Alert tone="warning">
            <Row>
              <span>
                {describeShadow(fault, earlier)}.
                {earlier[shadow.by]?.effect.kind === 'delay' &&
                  ' For slow calls that still meet faults, set the network’s latency.'}
              </span>
              <Button aria-label={`Put first: ${describeFault(fault)}`} onPress={() => putFirst.run()}>
                Put first
              </Button>
            </Row>
          </Alert>
        )}
      </Stack>
    </Wide>
  )
}

export function FaultsPage(): ReactNode {
  const { state, client } = useSandbox()
  const [isAdding, setAdding] = useState(false)
  const remove = useChange((id: string) => client.removeFault(id))
  const clear = useChange(() => client.clearFaults())
  return (
    <Page
      title="Faults and time"
      description="What goes wrong in this sandbox, and what time it is there. Changes apply to the next call."
    >
      <Card
        title="Faults"
        description="The first rule that matches a call applies. A spent rule goes, so rules in a row form a sequence."
        flush
        actions={
          <>
            {state.faults.length > 0 && <Button onPress={() => clear.run()}>Clear all</Button>}
            <Button variant="primary" icon={Plus} onPress={() => setAdding(true)}>
              Add a fault
            </Button>
          </>
        }
      >
        <DataTable
          label="Active faults"
          rows={state.faults}
          rowKey={({ id }) => id}
          empty={
            <EmptyState icon={Zap} title="Every call works">
              Add a fault here, or pick a call in the journal and make it fail.
            </EmptyState>
          }
          columns={[
            { heading: 'Calls', cell: (fault) => <Calls fault={fault} /> },
            { heading: 'Effect', cell: ({ effect }) => describeEffect(effect) },
            { heading: 'When', cell: describeTimes },
            { heading: 'Matched', kind: 'figure', cell: ({ matched }) => matched },
            {
              heading: 'Actions',
              kind: 'actions',
              cell: (fault) => (
                <IconButton
                  label={`Remove ${describeFault(fault)}`}
                  icon={Trash2}
                  onPress={() => remove.run(fault.id)}
                />
              ),
            },
          ]}
        />
      </Card>
      <HeldCard />
      <NetworkCard />
      <Grid gap={5} minColumn={380}>
        <ScannerCard />
        <ClockCard />
        <DialectCard />
        <PoolCard />
      </Grid>
      {isAdding && <FaultDialog onClose={() => setAdding(false)} />}
    </Page>
  )
}
