import { Plus, Trash2 } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { formatBytes, formatDate, formatInstant, MISSING } from '~portal/lib/format'
import { Badge } from '~portal/ui/Badge'
import { Button, IconButton } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { ConfirmDialog } from '~portal/ui/Dialog'
import { Menu } from '~portal/ui/Menu'
import { Page } from '~portal/ui/Page'
import type { Column } from '~portal/ui/table/column'
import { DataTable } from '~portal/ui/table/DataTable'
import { Loaded } from '~portal/ui/ViewState'
import { type Profile, PROFILE_NAMES } from '~seeds/profiles'
import { DEFAULT_SANDBOX, type SandboxState } from '~workbench/protocol/schemas'
import { control, sandboxName, useChange, useControl, useSandbox } from '../control'
import { Actions } from '../parts'
import { ImportCard } from './ImportCard'
import { PinnedSandboxDialog } from './PinnedSandboxDialog'

export function SandboxesPage(): ReactNode {
  const { state, select } = useSandbox()
  const query = useControl('listSandboxes')
  const [deleting, setDeleting] = useState<SandboxState>()
  const [isPinning, setPinning] = useState(false)
  const create = useChange(async (profile: Profile) => select((await control.createSandbox({ profile })).id))
  const remove = useChange(async (id: string) => {
    await (await control.sandbox(id)).delete()
    if (id === state.id) select(DEFAULT_SANDBOX)
    setDeleting(undefined)
  })
  const columns: Column<SandboxState>[] = [
    {
      heading: 'Sandbox',
      cell: ({ id }) => (
        <>
          {id} {id === state.id && <Badge tone="info">Current</Badge>}
        </>
      ),
    },
    { heading: 'Scenario', cell: ({ scenario }) => scenario ?? MISSING },
    { heading: 'Profile', kind: 'short', cell: ({ profile }) => profile },
    { heading: 'Seeded', kind: 'short', cell: ({ seededOn }) => formatDate(seededOn) },
    { heading: 'Clock', kind: 'short', cell: ({ now }) => formatInstant(now) },
    { heading: 'Faults', kind: 'figure', cell: ({ faults }) => faults.length },
    { heading: 'Files', kind: 'figure', cell: ({ diskBytes }) => formatBytes(diskBytes) },
    {
      heading: 'Actions',
      kind: 'actions',
      cell: (sandbox) => (
        <Actions>
          {sandbox.id !== state.id && (
            <Button variant="quiet" aria-label={`Switch to ${sandbox.id}`} onPress={() => select(sandbox.id)}>
              Switch
            </Button>
          )}
          {sandbox.id !== DEFAULT_SANDBOX && (
            <IconButton label={`Delete ${sandbox.id}`} icon={Trash2} onPress={() => setDeleting(sandbox)} />
          )}
        </Actions>
      ),
    },
  ]
  return (
    <Page
      title="Sandboxes"
      description="Each is a whole world of its own. The default one is kept on disk; the others go after two idle hours, or when the workbench stops."
      actions={
        <Menu
          actions={[
            ...PROFILE_NAMES.map((profile) => ({
              label: `With the ${profile} profile`,
              onAction: () => create.run(profile),
            })),
            { label: 'On another day…', onAction: () => setPinning(true) },
          ]}
        >
          <Button variant="primary" icon={Plus} isPending={create.isPending}>
            New sandbox
          </Button>
        </Menu>
      }
    >
      <Card flush>
        <Loaded query={query}>
          {(sandboxes) => (
            <DataTable label="Sandboxes" columns={columns} rows={sandboxes} rowKey={({ id }) => id} empty={null} />
          )}
        </Loaded>
      </Card>
      <ImportCard />
      {isPinning && <PinnedSandboxDialog onClose={() => setPinning(false)} />}
      {deleting && (
        <ConfirmDialog
          title={`Delete sandbox ${sandboxName(deleting)}?`}
          confirmLabel="Delete"
          onConfirm={() => remove.run(deleting.id)}
          isPending={remove.isPending}
          onClose={() => setDeleting(undefined)}
        >
          Its data and files are lost, and its links stop working.
        </ConfirmDialog>
      )}
    </Page>
  )
}
