import type { ReactNode } from 'react'
import * as z from 'zod'
import { Button } from '~portal/ui/Button'
import { Dialog } from '~portal/ui/Dialog'
import { Field } from '~portal/ui/form/Field'
import { Form } from '~portal/ui/form/Form'
import { useZodForm } from '~portal/ui/form/use-zod-form'
import { RadioInput } from '~portal/ui/inputs/RadioInput'
import { TextInput } from '~portal/ui/inputs/TextInput'
import { CheckboxInput } from '~portal/ui/inputs/Toggles'
import { Row } from '~portal/ui/Layout'
import { PROFILE_NAMES } from '~seeds/profiles'
import { day } from '~workbench/protocol/moments'
import { control, useChange, useSandbox } from '../control'

const options = z.object({ profile: z.enum(PROFILE_NAMES), today: day, badge: z.boolean() })

/** For a sandbox whose pages look the same on any real day. */
export function PinnedSandboxDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { select } = useSandbox()
  const form = useZodForm(options, { profile: 'demo', today: '', badge: true })
  const create = useChange(async (values: z.output<typeof options>) => {
    select((await control.createSandbox(values)).id)
    onClose()
  })
  return (
    <Dialog title="New sandbox on another day" onClose={onClose}>
      <Form form={form} onSubmit={create.run}>
        <Field control={form.control} name="today">
          {(field) => (
            <TextInput
              {...field}
              label="Day"
              placeholder="2027-03-31"
              hint="Its data is seeded as of that day, and its clock starts at noon in UTC."
            />
          )}
        </Field>
        <Field control={form.control} name="profile">
          {(field) => (
            <RadioInput
              {...field}
              label="Profile"
              options={PROFILE_NAMES.map((name) => ({ value: name, label: name }))}
            />
          )}
        </Field>
        <Field control={form.control} name="badge">
          {(field) => <CheckboxInput {...field} label="Show the badge in the portal" />}
        </Field>
        <Row justify="end">
          <Button onPress={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" isPending={create.isPending}>
            Make the sandbox
          </Button>
        </Row>
      </Form>
    </Dialog>
  )
}
