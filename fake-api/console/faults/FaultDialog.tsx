import type { ReactNode } from 'react'
import { useWatch } from 'react-hook-form'
import { notify } from '~portal/lib/notices'
import { Button } from '~portal/ui/Button'
import { Dialog } from '~portal/ui/Dialog'
import { Field } from '~portal/ui/form/Field'
import { Form } from '~portal/ui/form/Form'
import { useZodForm } from '~portal/ui/form/use-zod-form'
import { SelectInput } from '~portal/ui/inputs/SelectInput'
import { TextInput } from '~portal/ui/inputs/TextInput'
import { Grid, Row } from '~portal/ui/Layout'
import { Loaded, Skeleton } from '~portal/ui/ViewState'
import type { NewFault } from '~workbench/protocol/schemas'
import { describeFault, describeShadow } from '~workbench/protocol/wording'
import { KINDS } from '~workbench/protocol/fault-kinds'
import { useChange, useControl, useSandbox, useSandboxRead } from '../control'
import { NameInput } from '../NameInput'
import { EFFECT_KINDS } from './effect-form'
import { EffectFields } from './EffectFields'
import { EVERY_CALL, faultForm, faultValues, type FaultValues } from './fault-form'

type TextName = Exclude<keyof FaultValues, 'kind' | 'effects'>

const EFFECTS = EFFECT_KINDS.map((kind) => ({ value: kind, label: KINDS[kind].label, detail: KINDS[kind].detail }))

interface FaultDialogProps {
  match?: NewFault['match']
  onClose: () => void
}

function FaultForm({
  match,
  endpoints,
  users,
  onClose,
}: FaultDialogProps & { endpoints: string[]; users: string[] }): ReactNode {
  const { state, client } = useSandbox()
  // The journal may name somebody who tried to sign in, and does not exist.
  const form = useZodForm(faultForm(endpoints, match?.email ? [...users, match.email] : users), faultValues(match))
  const [kind, endpoint, except] = useWatch({ control: form.control, name: ['kind', 'endpoint', 'except'] })
  const add = useChange(async (fault: NewFault) => {
    notify.success(`Added ${describeFault(await client.addFault(fault))}`)
    const shadow = describeShadow(fault, state.faults)
    if (shadow) notify.warning(shadow)
    onClose()
  })
  const text = (name: TextName, label: string, hint?: string): ReactNode => (
    <Field key={name} control={form.control} name={name}>
      {(field) => <TextInput {...field} label={label} hint={hint} />}
    </Field>
  )
  const name = (field: TextName, label: string, hint: string, names: string[]): ReactNode => (
    <Field control={form.control} name={field}>
      {(binding) => <NameInput {...binding} label={label} hint={hint} names={names} />}
    </Field>
  )
  return (
    <Form form={form} onSubmit={add.run}>
      {name('endpoint', 'Endpoint', `A name, or '${EVERY_CALL}'. With a path, it may be empty.`, [
        EVERY_CALL,
        ...endpoints,
      ])}
      {(endpoint === EVERY_CALL || except) &&
        text('except', 'Except', 'Endpoints that it spares, with commas between them')}
      <Grid minColumn={180}>
        {text('path', 'Path ends with', 'Empty for any path')}
        {name('email', 'User', 'Empty for every user', users)}
        {text('query', 'Query has', 'Such as locale=en-GB')}
        {text('body', 'Request body has', 'Such as {"clientId": "acc-1001"}')}
      </Grid>
      <SelectInput label="Effect" options={EFFECTS} value={kind} onChange={(next) => form.setValue('kind', next)} />
      <EffectFields control={form.control} kind={kind} />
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
  )
}

export function FaultDialog(props: FaultDialogProps): ReactNode {
  const endpoints = useControl('listEndpoints')
  const users = useSandboxRead('listUsers')
  const skeleton = <Skeleton height={480} />
  return (
    <Dialog title="Add a fault" onClose={props.onClose}>
      <Loaded query={endpoints} skeleton={skeleton}>
        {(names) => (
          <Loaded query={users} skeleton={skeleton}>
            {(emails) => <FaultForm {...props} endpoints={names} users={emails} />}
          </Loaded>
        )}
      </Loaded>
    </Dialog>
  )
}
