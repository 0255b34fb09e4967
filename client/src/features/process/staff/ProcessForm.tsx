import { type ReactNode, useState } from 'react'
import { processType } from '~contract/accounts'
import { DEFAULT_WORKSTREAMS, type OngoingProcess, PROCESS_LIMITS } from '~contract/process'
import { useAccount } from '~portal/domain/accounts/account'
import { useEdit } from '~portal/domain/editing/use-edit'
import { Button } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { DiscardDialog } from '~portal/ui/Dialog'
import { Field } from '~portal/ui/form/Field'
import { Form } from '~portal/ui/form/Form'
import { RadioInput } from '~portal/ui/inputs/RadioInput'
import { TextInput } from '~portal/ui/inputs/TextInput'
import { Row, Stack } from '~portal/ui/Layout'
import { PROCESS_TYPE_LABELS } from '../use-process'
import { CaptainPicker } from './CaptainPicker'
import { editableProcess } from './editable-process'
import { WorkstreamFields } from './WorkstreamFields'

const RELOAD_DELAY_MS = 1000
const TYPE_OPTIONS = processType.options.map((value) => ({ value, label: PROCESS_TYPE_LABELS[value] }))

export default function ProcessForm({
  process,
  onClose,
}: {
  process: OngoingProcess | null
  onClose: () => void
}): ReactNode {
  const { form, action: save } = useEdit(editableProcess(useAccount().id), process, {
    beforeRefresh: () => new Promise((resolve) => setTimeout(resolve, RELOAD_DELAY_MS)),
    onSaved: onClose,
  })
  const { control, formState } = form
  const [isDiscarding, setDiscarding] = useState(false)

  return (
    <Form form={form} onSubmit={save.run}>
      <Card title="Overview">
        <Stack>
          <Field control={control} name="type">
            {(field) => <RadioInput {...field} segmented label="Type of process" options={TYPE_OPTIONS} />}
          </Field>
          <Field control={control} name="generalGoal">
            {(field) => <TextInput {...field} label="Goal" rows={3} limit={PROCESS_LIMITS.goal} />}
          </Field>
        </Stack>
      </Card>
      <Card
        title="Workstreams"
        description="The last end date is the target date. Without a workstream, the timeline and the target date are hidden."
      >
        <Stack gap={5}>
          {DEFAULT_WORKSTREAMS.map(({ type, title }, index) => (
            <WorkstreamFields key={type} form={form} index={index} name={title} />
          ))}
        </Stack>
      </Card>
      <Card
        title="Deal captains"
        description={`They can manage this process, and get an e-mail when the client submits a document. At most ${PROCESS_LIMITS.dealCaptains}.`}
      >
        <Field control={control} name="dealCaptains">
          {({ value, onChange }) => (
            <CaptainPicker userIds={value} onChange={onChange} assigned={process?.dealCaptains ?? []} />
          )}
        </Field>
      </Card>
      {save.message}
      <Row justify="end">
        <Button onPress={() => (formState.isDirty ? setDiscarding(true) : onClose())} isDisabled={save.isPending}>
          Cancel
        </Button>
        <Button type="submit" variant="primary" isPending={save.isPending}>
          Save
        </Button>
      </Row>
      {isDiscarding && (
        <DiscardDialog
          title="Discard your changes to the process?"
          onConfirm={onClose}
          onClose={() => setDiscarding(false)}
        />
      )}
    </Form>
  )
}
