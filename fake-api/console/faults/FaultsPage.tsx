import { Plus, Trash2, Zap } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Button, IconButton } from '../../../client/src/ui/Button'
import { Card } from '../../../client/src/ui/Card'
import { Grid } from '../../../client/src/ui/Layout'
import { Page } from '../../../client/src/ui/Page'
import { DataTable } from '../../../client/src/ui/table/DataTable'
import { EmptyState } from '../../../client/src/ui/ViewState'
import { describeEffect, describeFault, describeMatch, describeTimes } from '../../workbench/control/wording'
import { useChange, useSandbox } from '../control'
import { ClockCard } from './ClockCard'
import { DialectCard } from './DialectCard'
import { FaultDialog } from './FaultDialog'
import { ScannerCard } from './ScannerCard'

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
            { heading: 'Calls', cell: ({ match }) => describeMatch(match) },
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
      <Grid gap={5} minColumn={380}>
        <ScannerCard key={state.id} />
        <ClockCard />
        <DialectCard />
      </Grid>
      {isAdding && <FaultDialog onClose={() => setAdding(false)} />}
    </Page>
  )
}
