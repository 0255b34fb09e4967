import { type ReactNode, useState } from 'react'
import { processType } from '~contract/accounts'
import {
  DEFAULT_WORKSTREAMS,
  type OngoingProcess,
  PROCESS_LIMITS,
  processApi,
  type ProcessInput,
  processInput,
} from '~contract/process'
import { useWrite } from '~portal/api/use-write'
import { useAccount } from '~portal/domain/accounts/account'
import { failureNotice } from '~portal/lib/failure-notice'
import { useKeptState } from '~portal/lib/kept-input'
import { notify } from '~portal/lib/notices'
import { useUnsavedInput } from '~portal/lib/unsaved'
import { useSaving } from '~portal/lib/use-action'
import { Button } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { DiscardDialog } from '~portal/ui/Dialog'
import { Field } from '~portal/ui/form/Field'
import { Form } from '~portal/ui/form/Form'
import { useZodForm } from '~portal/ui/form/use-zod-form'
import { RadioInput } from '~portal/ui/inputs/RadioInput'
import { TextInput } from '~portal/ui/inputs/TextInput'
import { Row, Stack } from '~portal/ui/Layout'
import { loadProcess, PROCESS_TYPE_LABELS } from '../use-process'
import { CaptainPicker } from './CaptainPicker'
import { isSavedIn, processToSave, valuesOf } from './process-edit'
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
  const { id: clientId } = useAccount()
  const write = useWrite()
  const [opened] = useKeptState('opened process', process)
  const form = useZodForm(processInput, valuesOf(opened))
  const {
    control,
    formState: { isDirty },
  } = form
  const [isDiscarding, setDiscarding] = useState(false)
  const [isSaved, setSaved] = useState(false)

  function confirmAndPause(): Promise<void> {
    setSaved(true)
    notify.success('Overview has been updated')
    return new Promise((resolve) => setTimeout(resolve, RELOAD_DELAY_MS))
  }

  const save = useSaving(async (entered: ProcessInput) => {
    const values = await processToSave(opened, entered, await loadProcess(clientId))
    await write(
      processApi.putOnboardingTransition,
      { body: { ...values, clientId } },
      { isSaved: async () => isSavedIn(await loadProcess(clientId), values) },
      { beforeRefresh: confirmAndPause },
    )
    onClose()
  }, failureNotice("Your input couldn't be saved due to an error. Try saving again."))
  const hasUnsavedInput = isDirty && !isSaved
  useUnsavedInput(hasUnsavedInput)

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
      <Row justify="end">
        <Button onPress={() => (hasUnsavedInput ? setDiscarding(true) : onClose())} isDisabled={save.isPending}>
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
