import { Globe, Save } from 'lucide-react'
import type { ReactNode } from 'react'
import { notify } from '~portal/lib/notices'
import { Button } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { DataTable } from '~portal/ui/table/DataTable'
import { EmptyState } from '~portal/ui/ViewState'
import { countOfReplies } from '~workbench/protocol/replay'
import { useChange, useSandbox } from '../control'
import { Wide } from '../parts'

/** Nothing without an upstream. */
export function KeepRepliesButton(): ReactNode {
  const { client, state } = useSandbox()
  const keep = useChange(async () => {
    const { recording } = await client.keepUpstreamReplies()
    notify.success(`Kept ${countOfReplies(recording.upstream)}. Export the sandbox to keep them past a restart.`)
  })
  return (
    state.upstreams.length > 0 && (
      <Button icon={Save} isPending={keep.isPending} onPress={() => keep.run()}>
        Keep upstream replies
      </Button>
    )
  )
}

export function UpstreamsCard(): ReactNode {
  const { upstreams } = useSandbox().state
  return (
    <Card
      title="Upstreams"
      description="Real hosts that answer in the fake's place, in every sandbox. They are set only at the start."
      flush
      actions={<KeepRepliesButton />}
    >
      <DataTable
        label="Upstreams"
        rows={[...upstreams]}
        rowKey={({ name }) => name}
        empty={
          <EmptyState icon={Globe} title="Every service is fake">
            To use a real one, start with --upstream documents=URL, and with its token in UPSTREAM_TOKEN.
          </EmptyState>
        }
        columns={[
          { heading: 'Calls', cell: ({ name }) => name },
          { heading: 'Address', cell: ({ url }) => <Wide>{url}</Wide> },
          { heading: 'Writes', kind: 'short', cell: ({ allowsWrites }) => (allowsWrites ? 'Sent' : 'Refused') },
          { heading: 'Problem', cell: ({ problem }) => <Wide>{problem ?? 'None'}</Wide> },
        ]}
      />
    </Card>
  )
}
