import { Disc3 } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Button } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { DataTable } from '~portal/ui/table/DataTable'
import { EmptyState, Loaded, Skeleton } from '~portal/ui/ViewState'
import { describeEffect, describeMatch } from '~workbench/protocol/wording'
import type { RecordedReply } from '~workbench/protocol/replay'
import { useChange, useSandbox, useSandboxRead } from '../control'
import { Paged } from '../Paged'

const SOURCES = { har: 'HAR file', upstream: 'Upstream' }

function describeCall({ endpoint, params, query, body }: RecordedReply['match']): string {
  const filled = <Part extends object>(part: Part): Part | undefined =>
    Object.keys(part).length > 0 ? part : undefined
  return describeMatch({
    endpoint: [endpoint, ...Object.values(params)].join(' '),
    query: filled(query),
    body: filled((body ?? {}) as Record<string, unknown>),
  })
}

export function ReplayCard(): ReactNode {
  const { client } = useSandbox()
  const query = useSandboxRead('getReplay', { input: { brief: true }, live: true })
  const [page, setPage] = useState(1)
  const rewind = useChange(() => client.rewindRecording())
  const clear = useChange(() => client.clearRecording())
  return (
    <Card
      title="Recorded replies"
      description="Each is a reply rule for exactly one call. A read gets its last reply. After Rewind, a repeated call gets its replies in order."
      flush
      actions={
        Boolean(query.data?.replies.length) && (
          <>
            <Button onPress={() => rewind.run()}>Rewind</Button>
            <Button onPress={() => clear.run()}>Remove all</Button>
          </>
        )
      }
    >
      <Loaded query={query} skeleton={<Skeleton height={160} inset />}>
        {({ replies }) => (
          <Paged rows={replies.map((reply, index) => ({ ...reply, index }))} page={page} onPage={setPage}>
            {(rows) => (
              <DataTable
                label="Recorded replies"
                rows={rows}
                rowKey={({ index }) => String(index)}
                empty={
                  <EmptyState icon={Disc3} title="Nothing is recorded">
                    Drop a HAR file above, or keep the replies of an upstream.
                  </EmptyState>
                }
                columns={[
                  { heading: 'Call', cell: ({ match }) => describeCall(match) },
                  { heading: 'Effect', cell: ({ effect }) => describeEffect(effect) },
                  { heading: 'From', kind: 'short', cell: ({ source }) => SOURCES[source] },
                  { heading: 'Matched', kind: 'figure', cell: ({ matched }) => matched },
                ]}
              />
            )}
          </Paged>
        )}
      </Loaded>
    </Card>
  )
}
