import type { ReactNode } from 'react'
import { notify } from '~portal/lib/notices'
import { Alert } from '~portal/ui/Alert'
import { Button } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { Field } from '~portal/ui/form/Field'
import { Form } from '~portal/ui/form/Form'
import { RadioInput } from '~portal/ui/inputs/RadioInput'
import { TextInput } from '~portal/ui/inputs/TextInput'
import { Grid, Row } from '~portal/ui/Layout'
import { describeNetwork, type Network } from '~workbench/protocol/network'
import { useChange, useSandbox } from '../control'
import { networkForm, networkValues, type NetworkValues, type Preset, presetOf, PRESETS } from './network-form'
import { useSettingForm } from './use-setting-form'

const OPTIONS = (Object.keys(PRESETS) as Preset[]).map((name) => ({ value: name, label: name }))

const FIELDS: [name: keyof NetworkValues, label: string, hint: string][] = [
  ['least', 'Least latency', 'Milliseconds'],
  ['most', 'Most latency', 'Milliseconds'],
  ['kilobytes', 'Bandwidth', 'kB a second, shared by all calls'],
  ['percent', 'Calls that fail', 'Percent'],
  ['seed', 'Seed', 'Another seed fails other calls'],
]

export function NetworkCard(): ReactNode {
  const { state, client } = useSandbox()
  const { network, faults } = state
  const form = useSettingForm(networkForm, networkValues(network))
  const save = useChange(async (next: Network) => {
    await client.setNetwork(next)
    notify.success(describeNetwork(next) ?? 'Network: perfect')
  })
  return (
    <Card
      title="Network"
      description="It comes on top of the faults. With the same seed, the same calls fail; setting it starts them anew."
    >
      <Form form={form} onSubmit={save.run}>
        <RadioInput<Preset | ''>
          label="Preset"
          segmented
          options={OPTIONS}
          value={presetOf(network) ?? ''}
          onChange={(preset) => preset && save.run({ ...PRESETS[preset], seed: network.seed })}
        />
        {network.failureRate === 1 && faults.length > 0 && (
          <Alert tone="warning">The network fails every call, so no fault fires.</Alert>
        )}
        <Grid minColumn={150}>
          {FIELDS.map(([name, label, hint]) => (
            <Field key={name} control={form.control} name={name}>
              {(field) => <TextInput {...field} label={label} hint={hint} inputMode="decimal" />}
            </Field>
          ))}
        </Grid>
        <Row>
          <Button type="submit" isPending={save.isPending}>
            Set the network
          </Button>
        </Row>
      </Form>
    </Card>
  )
}
