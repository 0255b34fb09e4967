import type { ReactNode } from 'react'
import { useWatch } from 'react-hook-form'
import type * as z from 'zod'
import { notify } from '../../../client/src/lib/notices'
import { Button } from '../../../client/src/ui/Button'
import { Dialog } from '../../../client/src/ui/Dialog'
import { Field } from '../../../client/src/ui/form/Field'
import { Form } from '../../../client/src/ui/form/Form'
import { useZodForm } from '../../../client/src/ui/form/use-zod-form'
import { ComboInput } from '../../../client/src/ui/inputs/ComboInput'
import { SelectInput } from '../../../client/src/ui/inputs/SelectInput'
import { TextInput } from '../../../client/src/ui/inputs/TextInput'
import { CheckboxInput } from '../../../client/src/ui/inputs/Toggles'
import { Grid, Row } from '../../../client/src/ui/Layout'
import { Loaded, Skeleton } from '../../../client/src/ui/ViewState'
import type { NewFault } from '../../workbench/control/schemas'
import { describeFault } from '../../workbench/control/wording'
import { useChange, useControl, useSandbox } from '../control'
import { EFFECT_DEFAULTS, EFFECTS, faultForm, faultOf } from './fault-form'

type TextName = Exclude<keyof z.input<typeof faultForm>, 'kind' | 'withoutCors'>

export function FaultDialog({ match, onClose }: { match?: NewFault['match']; onClose: () => void }): ReactNode {
  const { client } = useSandbox()
  const endpoints = useControl<string[]>('/endpoints')
  const form = useZodForm(faultForm, {
    endpoint: '',
    path: '',
    email: '',
    ...match,
    kind: 'status',
    ...EFFECT_DEFAULTS,
    withoutCors: false,
    skip: '',
    times: '',
  })
  const kind = useWatch({ control: form.control, name: 'kind' })
  const add = useChange(async (values: z.output<typeof faultForm>) => {
    notify.success(`Added ${describeFault(await client.addFault(faultOf(values)))}`)
    onClose()
  })
  const text = (name: TextName, label: string, hint?: string): ReactNode => (
    <Field key={name} control={form.control} name={name}>
      {(field) => <TextInput {...field} label={label} hint={hint} />}
    </Field>
  )
  const changeKind = (next: typeof kind): void => {
    form.setValue('kind', next)
    // A wrong value in a field that is now hidden would block the form unseen.
    for (const [name, value] of Object.entries(EFFECT_DEFAULTS) as [TextName, string][])
      if (!faultForm.shape[name].safeParse(form.getValues(name)).success)
        form.setValue(name, value, { shouldValidate: true })
  }
  return (
    <Dialog title="Add a fault" onClose={onClose}>
      <Form form={form} onSubmit={add.run}>
        <Loaded query={endpoints} skeleton={<Skeleton height={64} />}>
          {(names) => (
            <Field control={form.control} name="endpoint">
              {(field) => (
                <ComboInput
                  {...field}
                  label="Endpoint"
                  placeholder="Any"
                  options={names.map((name) => ({ value: name, label: name }))}
                />
              )}
            </Field>
          )}
        </Loaded>
        <Grid minColumn={180}>
          {text('path', 'Path ends with', 'Empty for any path')}
          {text('email', 'User', 'Empty for every user')}
        </Grid>
        <SelectInput label="Effect" options={EFFECTS} value={kind} onChange={changeKind} />
        {(kind === 'status' || kind === 'fail-after-commit') && (
          <>
            <Grid minColumn={180}>
              {text('status', 'Status', '400 to 599')}
              {text('code', 'Error code', 'For the user pool and storage')}
            </Grid>
            {text('message', 'Message', "Empty for the service's own")}
          </>
        )}
        {kind === 'status' && (
          <Field control={form.control} name="withoutCors">
            {(field) => <CheckboxInput {...field} label="Leave out the CORS header, as a gateway may" />}
          </Field>
        )}
        {kind === 'malformed' && text('body', 'Reply body', 'Empty for the first half of the real one')}
        {kind === 'delay' && text('ms', 'Milliseconds')}
        {kind === 'throttle' && text('bytesPerSecond', 'Bytes a second')}
        <Grid minColumn={180}>
          {text('skip', 'Calls to let through first', 'Empty for none')}
          {text('times', 'Times', 'Empty until you remove it')}
        </Grid>
        <Row justify="end">
          <Button onPress={onClose}>Cancel</Button>
          <Button type="submit" variant="primary">
            Add fault
          </Button>
        </Row>
      </Form>
    </Dialog>
  )
}
