import { type ReactNode, useState } from 'react'
import * as z from 'zod'
import { freeText, SUBMISSION_LIMITS } from '~contract/submissions'
import { countOf, formatNumber } from '~portal/lib/format'
import { useKeptState } from '~portal/lib/kept-input'
import { joined } from '~portal/lib/labels'
import { useAction } from '~portal/lib/use-action'
import { Badge, type Tone } from '~portal/ui/Badge'
import { Button } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { Field } from '~portal/ui/form/Field'
import { FormDialog } from '~portal/ui/form/FormDialog'
import { useZodForm } from '~portal/ui/form/use-zod-form'
import { TextInput } from '~portal/ui/inputs/TextInput'
import { Muted } from '~portal/ui/Layout'
import type { Column } from '~portal/ui/table/column'
import { PagedTable } from '~portal/ui/table/PagedTable'
import { Working } from '~portal/ui/Working'
import { type Batch, isUnderWay, type Sending, useBatch } from '../editing/use-batch'
import { type Client, reminder } from './requests'

const schema = z.object({ reminderText: freeText })
const CLIENTS_NAMED = 12

interface RemindDialogProps {
  clients: Client[]
  onSend: (text: string) => void
  onClose: () => void
}

function RemindDialog({ clients, onSend, onClose }: RemindDialogProps): ReactNode {
  const form = useZodForm(schema, { reminderText: '' })
  const send = useAction(({ reminderText }: z.output<typeof schema>) => Promise.resolve(onSend(reminderText)))
  const names = clients.slice(0, CLIENTS_NAMED).map(({ name }) => name)
  const others = clients.length - names.length
  return (
    <FormDialog
      title={`Remind ${countOf(clients.length, 'account')}`}
      submitLabel={clients.length === 1 ? 'Send reminder' : `Send ${countOf(clients.length, 'reminder')}`}
      form={form}
      action={send}
      onClose={onClose}
    >
      <p>{joined([names.join(', '), others > 0 && `${formatNumber(others)} more`], ' and ')}</p>
      <Muted>Each user gets an e-mail with links to all the open requests of their account that they can answer.</Muted>
      <Field control={form.control} name="reminderText">
        {(field) => (
          <TextInput {...field} label="Personal message (optional)" rows={4} limit={SUBMISSION_LIMITS.text} />
        )}
      </Field>
    </FormDialog>
  )
}

/** In the order in which they are listed, so that what needs a look comes first. */
const LOOKS: Record<Sending['status'] | 'stopped', { label: string; tone: Tone }> = {
  'not saved': { label: 'Failed', tone: 'negative' },
  'not known': { label: 'Not known', tone: 'warning' },
  stopped: { label: 'Not sent', tone: 'neutral' },
  sending: { label: 'Sending', tone: 'info' },
  waiting: { label: 'Waiting', tone: 'neutral' },
  saved: { label: 'Sent', tone: 'positive' },
}

interface OutcomesProps {
  clients: Client[]
  batch: Batch<unknown>
  onRetry: (client: Client) => void
  onClose: () => void
}

/** The button that was pressed may be far down the page. */
const bringIntoView = (element: HTMLElement | null): void => void element?.scrollIntoView({ block: 'nearest' })

function Outcomes({ clients, batch, onRetry, onClose }: OutcomesProps): ReactNode {
  const lookOf = ({ id }: Client): (typeof LOOKS)['saved'] => LOOKS[batch.rows.get(id)?.status ?? 'stopped']
  const groups = Object.values(LOOKS).map((look) => ({
    ...look,
    all: clients.filter((client) => lookOf(client) === look),
  }))
  const summary = groups
    .toReversed()
    .map(({ label, all }) => all.length > 0 && `${formatNumber(all.length)} ${label.toLowerCase()}`)
  const unsent = clients.filter((client) => [LOOKS['not saved'], LOOKS.stopped].includes(lookOf(client)))
  const columns: Column<Client>[] = [
    { heading: 'Portal account', kind: 'prose', cell: ({ name }) => name },
    {
      heading: 'Reminder',
      kind: 'prose',
      isWide: true,
      cell(client) {
        const row = batch.rows.get(client.id)
        return (
          <>
            <Badge tone={lookOf(client).tone}>{lookOf(client).label}</Badge>{' '}
            {row && 'message' in row && <Muted small>{row.message.text}</Muted>}
          </>
        )
      },
    },
    {
      heading: 'Actions',
      kind: 'actions',
      cell: (client) =>
        lookOf(client) !== LOOKS.saved &&
        !isUnderWay(batch.rows.get(client.id)) && (
          <Button variant="quiet" aria-label={`Retry ${client.name}`} onPress={() => onRetry(client)}>
            Retry
          </Button>
        ),
    },
  ]
  const actions = !batch.isBusy && (
    <>
      {unsent.length > 1 && (
        <Button onPress={() => unsent.forEach(onRetry)}>Retry {formatNumber(unsent.length)} not sent</Button>
      )}
      <Button onPress={onClose}>Done</Button>
    </>
  )
  const done = clients.filter(({ id }) => !isUnderWay(batch.rows.get(id))).length
  return (
    <div ref={bringIntoView}>
      <Card flush title="Reminders" description={<span role="status">{joined(summary, ', ')}</span>} actions={actions}>
        {batch.isBusy && (
          <Working label="Reminders" done={done} total={clients.length} stopLabel="Stop" onStop={batch.stop} />
        )}
        <PagedTable
          label="Reminders"
          columns={columns}
          rows={groups.flatMap(({ all }) => all)}
          rowKey={({ id }) => id}
          pageSize={CLIENTS_NAMED}
          empty={null}
        />
      </Card>
    </div>
  )
}

/** Reminds any number of accounts with one text. `panel` holds the dialog, and then each account's outcome. */
export function useReminders(onSent?: () => void): { remind: (clients: Client[]) => void; panel: ReactNode } {
  const [asked, setAsked] = useKeptState<Client[] | undefined>('reminder dialog', undefined)
  const [sent, setSent] = useState<ReadonlyMap<string, Client & { text: string }>>(new Map())
  const batch = useBatch()
  const send = (client: Client, text: string): void => batch.send(client.id, () => reminder(client, text))

  function sendAll(clients: Client[], text: string): void {
    setSent(new Map([...sent, ...clients.map((client) => [client.id, { ...client, text }] as const)]))
    for (const client of clients) send(client, text)
    setAsked(undefined)
    onSent?.()
  }

  return {
    remind: (clients) => setAsked(clients.map(({ id, name }) => ({ id, name }))),
    panel: (
      <>
        {asked && (
          <RemindDialog clients={asked} onSend={(text) => sendAll(asked, text)} onClose={() => setAsked(undefined)} />
        )}
        {sent.size > 0 && (
          <Outcomes
            clients={[...sent.values()]}
            batch={batch}
            onRetry={(client) => send(client, sent.get(client.id)?.text ?? '')}
            onClose={() => setSent(new Map())}
          />
        )}
      </>
    ),
  }
}
