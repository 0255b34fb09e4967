import { Pause } from 'lucide-react'
import type { ReactNode } from 'react'
import { formatInstant, MISSING } from '~portal/lib/format'
import { Badge } from '~portal/ui/Badge'
import { Button } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { DataTable } from '~portal/ui/table/DataTable'
import { EmptyState } from '~portal/ui/ViewState'
import type { HeldCall } from '~workbench/protocol/held'
import { useChange, useSandbox } from '../control'
import { Actions } from '../parts'

const nameOf = ({ endpoint, method, path }: HeldCall): string => endpoint ?? `${method} ${path}`

function Fates({ call }: { call: HeldCall }): ReactNode {
  const { client } = useSandbox()
  const end = useChange((drop: boolean) => client.release(call.id, { drop }))
  return (
    <Actions>
      <Button variant="quiet" aria-label={`Release ${nameOf(call)}, ${call.id}`} onPress={() => end.run(false)}>
        Release
      </Button>
      <Button variant="quiet" aria-label={`Cut ${nameOf(call)}, ${call.id}`} onPress={() => end.run(true)}>
        Cut
      </Button>
    </Actions>
  )
}

export function HeldCard(): ReactNode {
  const { held, faults } = useSandbox().state
  if (held.length === 0 && !faults.some(({ effect }) => effect.kind === 'hold')) return null
  return (
    <Card
      title="Held calls"
      description="Oldest first. Release them in any order. A request that is cut never runs; a reply that is cut is lost after its write."
      flush
    >
      <DataTable
        label="Held calls"
        rows={held}
        rowKey={({ id }) => id}
        empty={
          <EmptyState icon={Pause} title="No call is held yet">
            Use the portal, and its calls appear here.
          </EmptyState>
        }
        columns={[
          {
            heading: 'Call',
            cell: (call) => (
              <>
                {nameOf(call)} {call.hasCallerLeft && <Badge tone="warning">The caller has given up</Badge>}
              </>
            ),
          },
          { heading: 'User', cell: ({ email }) => email ?? MISSING },
          { heading: 'Waits', kind: 'short', cell: ({ at }) => `${at === 'request' ? 'Before' : 'After'} its handler` },
          { heading: 'Since', kind: 'short', cell: ({ since }) => formatInstant(since) },
          { heading: 'Actions', kind: 'actions', cell: (call) => <Fates call={call} /> },
        ]}
      />
    </Card>
  )
}
