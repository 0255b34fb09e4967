import type { ReactNode } from 'react'
import { useWatch } from 'react-hook-form'
import { notify } from '../../../client/src/lib/notices'
import { Button } from '../../../client/src/ui/Button'
import { Dialog } from '../../../client/src/ui/Dialog'
import { Field } from '../../../client/src/ui/form/Field'
import { Form } from '../../../client/src/ui/form/Form'
import { useZodForm } from '../../../client/src/ui/form/use-zod-form'
import { ComboInput } from '../../../client/src/ui/inputs/ComboInput'
import { SelectInput } from '../../../client/src/ui/inputs/SelectInput'
import { TextInput } from '../../../client/src/ui/inputs/TextInput'
import { Grid, Row } from '../../../client/src/ui/Layout'
import { Loaded, Skeleton } from '../../../client/src/ui/ViewState'
import type { NewFault } from '../../workbench/control/schemas'
import { describeFault } from '../../workbench/control/wording'
import { KINDS } from '../../workbench/faults/kinds'
import { useChange, useControl, useSandbox } from '../control'
import { EFFECT_KINDS } from './effect-form'
import { EffectFields } from './EffectFields'
import { faultForm, faultValues, type FaultValues } from './fault-form'

type TextName = Exclude<keyof FaultValues, 'kind' | 'effects'>

const EFFECTS = EFFECT_KINDS.map((kind) => ({ value: kind, label: KINDS[kind].label, detail: KINDS[kind].detail }))

export function FaultDialog({ match, onClose }: { match?: NewFault['match']; onClose: () => void }): ReactNode {
  const { client } = useSandbox()
  const endpoints = useControl<string[]>('/endpoints')
  const form = useZodForm(faultForm, faultValues(match))
  const kind = useWatch({ control: form.control, name: 'kind' })
  const add = useChange(async (fault: NewFault) => {
    notify.success(`Added ${describeFault(await client.addFault(fault))}`)
    onClose()
  })
  const text = (name: TextName, label: string, hint?: string): ReactNode => (
    <Field key={name} control={form.control} name={name}>
      {(field) => <TextInput {...field} label={label} hint={hint} />}
    </Field>
  )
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
    </Dialog>
  )
}
