import type { ReactNode } from 'react'
import * as z from 'zod'
import { notify } from '~portal/lib/notices'
import { Button } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { Field } from '~portal/ui/form/Field'
import { Form } from '~portal/ui/form/Form'
import { RadioInput } from '~portal/ui/inputs/RadioInput'
import { TextInput } from '~portal/ui/inputs/TextInput'
import { Grid, Row } from '~portal/ui/Layout'
import { scannerSetting } from '~workbench/protocol/schemas'
import { describeScanner } from '~workbench/protocol/wording'
import { useChange, useSandbox } from '../control'
import { useSettingForm } from './use-setting-form'
import { wholeNumber } from './whole-number'

const OUTCOMES = [
  { value: 'clean', label: 'Clean' },
  { value: 'malware', label: 'Malware' },
  { value: 'timeout', label: 'Timeout' },
  { value: 'error', label: 'Error' },
] as const

const scannerForm = z.object({
  outcome: scannerSetting.shape.outcome,
  afterPolls: wholeNumber(0, 1e6),
  nth: wholeNumber(1, 1e6),
})

export function ScannerCard(): ReactNode {
  const { state, client } = useSandbox()
  const { outcome, afterPolls, nth } = state.scanner
  const form = useSettingForm(scannerForm, { outcome, afterPolls: String(afterPolls), nth: String(nth ?? '') })
  const save = useChange(async (values: z.output<typeof scannerForm>) => {
    await client.setScanner(values)
    notify.success(describeScanner(scannerSetting.parse(values)))
  })
  return (
    <Card title="Malware scanner" description="Even when it is set to clean, it finds the EICAR test virus.">
      <Form form={form} onSubmit={save.run}>
        <Field control={form.control} name="outcome">
          {(field) => (
            <RadioInput
              {...field}
              label="Outcome"
              segmented
              options={OUTCOMES}
              onChange={(value) => {
                field.onChange(value)
                // A chosen segment looks as if it applies already, so it does.
                void form.handleSubmit((values) => save.run(values))()
              }}
            />
          )}
        </Field>
        <Grid minColumn={160}>
          <Field control={form.control} name="afterPolls">
            {(field) => (
              <TextInput {...field} label="After polls" hint="The portal polls five times" inputMode="numeric" />
            )}
          </Field>
          <Field control={form.control} name="nth">
            {(field) => (
              <TextInput {...field} label="Only upload number" hint="Empty for all uploads" inputMode="numeric" />
            )}
          </Field>
        </Grid>
        <Row>
          <Button type="submit">Set the scanner</Button>
        </Row>
      </Form>
    </Card>
  )
}
