import { type ReactNode, useEffect, useState } from 'react'
import { useWatch } from 'react-hook-form'
import useSWR from 'swr'
import { errorMessage } from '~portal/lib/errors'
import { notify } from '~portal/lib/notices'
import { Alert } from '~portal/ui/Alert'
import { Button } from '~portal/ui/Button'
import { Dialog } from '~portal/ui/Dialog'
import { Field } from '~portal/ui/form/Field'
import { Form } from '~portal/ui/form/Form'
import { useZodForm } from '~portal/ui/form/use-zod-form'
import { TextInput } from '~portal/ui/inputs/TextInput'
import { CheckboxInput } from '~portal/ui/inputs/Toggles'
import { Grid, Muted, Row } from '~portal/ui/Layout'
import { ControlError } from '~workbench/protocol/client'
import { isLeftOut, type JournalEntry, type NewFault, type Verdict } from '~workbench/protocol/schemas'
import { useChange, useSandbox } from '../control'
import styles from '../faults/EffectFields.module.css'
import { Departures } from '../traffic/Departures'
import { canPatch, replayForm, replayValues } from './replay-form'

const TYPING_PAUSE_MS = 250

/** The workbench judges, since it knows the sandbox's units. */
function LiveDepartures({ endpoint, body }: { endpoint: string; body: string }): ReactNode {
  const { client } = useSandbox()
  const [settled, setSettled] = useState(body)
  useEffect(() => {
    const timer = setTimeout(() => setSettled(body), TYPING_PAUSE_MS)
    return () => clearTimeout(timer)
  }, [body])
  const { data, error } = useSWR<Verdict, unknown>(
    [client.id, endpoint, settled],
    () => client.operations.call('judgeReply', { endpoint, body: settled }),
    { keepPreviousData: true, shouldRetryOnError: false },
  )
  if (error instanceof ControlError && error.status === 404)
    return <Muted small>This call is not in the contract.</Muted>
  return error ? <Alert tone="negative">{errorMessage(error)}</Alert> : data && <Departures verdict={data} />
}

export function ReplayDialog({ call, onClose }: { call: JournalEntry; onClose: () => void }): ReactNode {
  const { client, state } = useSandbox()
  const form = useZodForm(replayForm(call), replayValues(call))
  const [status, body, asPatch] = useWatch({ control: form.control, name: ['status', 'body', 'asPatch'] })
  const earlier = state.faults.find(({ id, effect }) => id === call.fault?.id && effect.kind === 'reply')
  const add = useChange(async (rule: NewFault) => {
    // The first rule that matches applies, and an earlier edit of this call would.
    await client.putFaultFirst((await client.addFault(rule)).id)
    if (earlier) await client.removeFault(earlier.id)
    notify.success('Added the rule. Reload the portal to see its reply.')
    onClose()
  })
  return (
    <Dialog title={`Edit and replay ${call.endpoint ?? call.path}`} onClose={onClose} wide>
      <Form form={form} onSubmit={add.run}>
        {isLeftOut(call.reply.body) && <Alert>The journal did not keep this reply's body. Paste one.</Alert>}
        <div className={styles.field}>
          <Field control={form.control} name="body">
            {(field) => (
              <TextInput
                {...field}
                label="Reply body"
                rows={12}
                hint="It is sent even if it departs from the contract."
              />
            )}
          </Field>
        </div>
        {call.endpoint && (asPatch || /^\s*(2\d\d)?\s*$/.test(status)) && (
          <LiveDepartures endpoint={call.endpoint} body={body} />
        )}
        {!asPatch && (
          <Grid minColumn={240}>
            <Field control={form.control} name="status">
              {(field) => <TextInput {...field} label="Status" hint="200 to 599" />}
            </Field>
            <div className={styles.field}>
              <Field control={form.control} name="headers">
                {(field) => <TextInput {...field} label="Headers" rows={2} hint="One 'Name: value' a line" />}
              </Field>
            </div>
          </Grid>
        )}
        <Field control={form.control} name="onlyThisRequest">
          {(field) => <CheckboxInput {...field} label="Only for calls with this path, query and body" />}
        </Field>
        {canPatch(call) && (
          <Field control={form.control} name="asPatch">
            {(field) => <CheckboxInput {...field} label="Keep only my changes, as a patch on the real reply" />}
          </Field>
        )}
        {earlier && <Muted small>It replaces the rule that acted on this call.</Muted>}
        <Row justify="end">
          <Button onPress={onClose}>Cancel</Button>
          <Button type="submit" variant="primary">
            Make the rule
          </Button>
        </Row>
      </Form>
    </Dialog>
  )
}
