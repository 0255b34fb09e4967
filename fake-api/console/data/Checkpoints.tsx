import { Flag, Trash2 } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { errorMessage } from '~portal/lib/errors'
import { formatInstant } from '~portal/lib/format'
import { notify } from '~portal/lib/notices'
import { Button, IconButton } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { ConfirmDialog } from '~portal/ui/Dialog'
import { TextInput } from '~portal/ui/inputs/TextInput'
import { Row } from '~portal/ui/Layout'
import { DataTable } from '~portal/ui/table/DataTable'
import { EmptyState, Loaded } from '~portal/ui/ViewState'
import { useChange, useSandbox, useSandboxRead } from '../control'
import { Wide } from '../parts'
import { SimpleForm } from '../SimpleForm'
import { ChangeList } from './ChangeList'
import styles from './Tables.module.css'

const QUESTIONS = {
  Restore: 'All that was done in this sandbox since then is lost, and so is its journal. Open portal tabs reload.',
  Delete: 'The sandbox stays as it is, but you can no longer go back to that moment.',
}

function NewCheckpoint({ usualName }: { usualName: string }): ReactNode {
  const { client } = useSandbox()
  const [name, setName] = useState('')
  const make = useChange(
    async () => {
      await client.checkpoint(name.trim() || usualName)
      setName('')
    },
    (refusal) => errorMessage(refusal).replace(/^name: /, ''),
  )
  return (
    <SimpleForm onSubmit={make.run}>
      <TextInput label="Name" placeholder={usualName} value={name} onChange={setName} error={make.failure} />
      <Row>
        <Button type="submit" variant="primary" icon={Flag} isPending={make.isPending}>
          Make a checkpoint
        </Button>
      </Row>
    </SimpleForm>
  )
}

export function Checkpoints(): ReactNode {
  const { client, select } = useSandbox()
  const query = useSandboxRead('listCheckpoints')
  const names = query.data?.map(({ name }) => name) ?? []
  const [chosen, choose] = useState('')
  const [asked, ask] = useState<{ verb: keyof typeof QUESTIONS; name: string }>()
  const compared = names.includes(chosen) ? chosen : names.at(-1)
  const fork = useChange(async (name: string) => select((await client.fork(name)).id))
  const confirm = useChange(async (verb: keyof typeof QUESTIONS, name: string) => {
    await client.operations.call(verb === 'Restore' ? 'restoreCheckpoint' : 'deleteCheckpoint', { name })
    ask(undefined)
    if (verb === 'Restore') notify.success(`The sandbox is back at ${name}.`)
  })
  const lastNumber = Math.max(0, ...names.map((name) => Number(/^checkpoint (\d+)$/i.exec(name)?.[1] ?? 0)))
  return (
    <>
      <Card
        title="Checkpoints"
        description="Each has the data, files, clock, faults and settings of one moment. They last as long as this sandbox runs."
        flush
      >
        <div className={styles.filters}>
          <NewCheckpoint usualName={`Checkpoint ${lastNumber + 1}`} />
        </div>
        <Loaded query={query}>
          {(checkpoints) => (
            <DataTable
              label="Checkpoints"
              rows={checkpoints}
              rowKey={({ name }) => name}
              empty={
                <EmptyState icon={Flag} title="No checkpoint yet">
                  Make one before the step that you want to look into.
                </EmptyState>
              }
              columns={[
                { heading: 'Name', cell: ({ name }) => name },
                { heading: 'Made', kind: 'short', cell: ({ madeAt }) => formatInstant(madeAt) },
                {
                  heading: 'Use it',
                  cell: ({ name }) => (
                    <Wide>
                      <Row>
                        <Button variant="quiet" aria-label={`Changes since ${name}`} onPress={() => choose(name)}>
                          Changes
                        </Button>
                        <Button
                          variant="quiet"
                          aria-label={`Restore ${name}`}
                          onPress={() => ask({ verb: 'Restore', name })}
                        >
                          Restore
                        </Button>
                        <Button variant="quiet" aria-label={`New sandbox from ${name}`} onPress={() => fork.run(name)}>
                          New sandbox
                        </Button>
                      </Row>
                    </Wide>
                  ),
                },
                {
                  heading: 'Actions',
                  kind: 'actions',
                  cell: ({ name }) => (
                    <IconButton label={`Delete ${name}`} icon={Trash2} onPress={() => ask({ verb: 'Delete', name })} />
                  ),
                },
              ]}
            />
          )}
        </Loaded>
      </Card>
      {compared && <ChangeList key={compared} checkpoint={compared} />}
      {asked && (
        <ConfirmDialog
          title={`${asked.verb} ${asked.name}?`}
          confirmLabel={asked.verb}
          onConfirm={() => confirm.run(asked.verb, asked.name)}
          isPending={confirm.isPending}
          onClose={() => ask(undefined)}
        >
          {QUESTIONS[asked.verb]}
        </ConfirmDialog>
      )}
    </>
  )
}
