import { Copy, Pencil, Zap } from 'lucide-react'
import type { ReactNode } from 'react'
import { notify } from '~portal/lib/notices'
import { useAction } from '~portal/lib/use-action'
import { Button } from '~portal/ui/Button'
import { Dialog } from '~portal/ui/Dialog'
import { Grid, Muted, Row, Stack } from '~portal/ui/Layout'
import { Loaded, Skeleton } from '~portal/ui/ViewState'
import type { JournalEntry, JournalMessage, JournalSummary } from '~workbench/protocol/schemas'
import { control, useSandbox, useSandboxRead } from '../control'
import { CodeBlock, Section } from '../parts'
import { Departures } from '../traffic/Departures'
import { curlCommand } from './curl'
import { indented } from './indented'
import { Outcome } from './Outcome'

function Message({ title, message: { headers, body } }: { title: string; message: JournalMessage }): ReactNode {
  return (
    <Section title={title}>
      <CodeBlock label={`${title} body`}>{body ? indented(body) : '(no body, or a file)'}</CodeBlock>
      <details>
        <summary>Headers</summary>
        <CodeBlock label={`${title} headers`}>
          {Object.entries(headers)
            .map((header) => header.join(': '))
            .join('\n')}
        </CodeBlock>
      </details>
    </Section>
  )
}

export function CallDialog({
  call,
  onFail,
  onEdit,
  onClose,
}: {
  call: JournalSummary
  onFail: () => void
  onEdit: (entry: JournalEntry) => void
  onClose: () => void
}): ReactNode {
  const { id } = useSandbox().state
  const query = useSandboxRead('getJournalEntry', { input: { entryId: call.id } })
  const curl = query.data && curlCommand(query.data, id, Boolean(control.token))
  const copy = useAction(
    async (command: string) => {
      await navigator.clipboard.writeText(command)
      notify.success('Copied')
    },
    () => notify.error('The browser refused the clipboard. Select the command and copy it yourself.'),
  )
  return (
    <Dialog title={call.endpoint ?? 'Unknown call'} onClose={onClose} wide>
      <code>
        {call.method} {call.path}
        {query.data && new URL(query.data.url).search}
      </code>
      <Row gap={3}>
        <Outcome call={call} />
        <Muted small>
          {call.durationMs} ms{call.email && ` · ${call.email}`}
        </Muted>
      </Row>
      <Loaded query={query} skeleton={<Skeleton height={240} />}>
        {({ request, reply, cause, stack, departures }) => (
          <Stack>
            {cause && (
              <Section title="Why the fake failed">
                <CodeBlock label="Cause">{stack ?? cause}</CodeBlock>
              </Section>
            )}
            {departures && <Departures verdict={departures} />}
            <Grid minColumn={280}>
              <Message title="Request" message={request} />
              <Message title="Reply" message={reply} />
            </Grid>
            <Section title="As curl">
              <CodeBlock label="curl command">{curl ?? ''}</CodeBlock>
              {curl && /REDACTED|not kept\)/.test(curl) && (
                <Muted small>Before you run it, fill in what the journal redacted or did not keep.</Muted>
              )}
            </Section>
          </Stack>
        )}
      </Loaded>
      <Row justify="end">
        <Button icon={Copy} isDisabled={!curl} onPress={() => copy.run(curl ?? '')}>
          Copy as curl
        </Button>
        <Button icon={Pencil} isDisabled={!query.data} onPress={() => query.data && onEdit(query.data)}>
          Edit and replay
        </Button>
        <Button variant="primary" icon={Zap} onPress={onFail}>
          Make this call fail
        </Button>
      </Row>
    </Dialog>
  )
}
