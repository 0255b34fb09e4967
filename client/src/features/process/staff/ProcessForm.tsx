import { type ReactNode, useState } from 'react'
import { accountsApi, type ProcessType, processType } from '../../../../contract/accounts'
import {
  DEFAULT_WORKSTREAMS,
  type OngoingProcess,
  PROCESS_LIMITS,
  processApi,
  type ProcessInput,
  processInput,
} from '../../../../contract/process'
import { useAccount } from '../../../domain/accounts/account'
import { call } from '../../../api/call'
import { useReload } from '../../../api/use-api'
import { failureNotice } from '../../../lib/failure-notice'
import { PARTLY_READ, requireWhole } from '../../../lib/incomplete'
import { notify } from '../../../lib/notices'
import { useAction } from '../../../lib/use-action'
import { Button } from '../../../ui/Button'
import { Card } from '../../../ui/Card'
import { ConfirmDialog } from '../../../ui/Dialog'
import { Field } from '../../../ui/form/Field'
import { Form } from '../../../ui/form/Form'
import { LeaveWarning } from '../../../ui/form/LeaveWarning'
import { useZodForm } from '../../../ui/form/use-zod-form'
import { RadioInput } from '../../../ui/inputs/RadioInput'
import { TextInput } from '../../../ui/inputs/TextInput'
import { Row, Stack } from '../../../ui/Layout'
import { PROCESS_TYPE_LABELS } from '../use-process'
import { CaptainPicker } from './CaptainPicker'
import { WorkstreamFields } from './WorkstreamFields'

const RELOAD_DELAY_MS = 1000
const TYPE_OPTIONS = processType.options.map((value) => ({ value, label: PROCESS_TYPE_LABELS[value] }))

/** The call replaces the whole process, so it must not be made from one that was only partly read. */
function requireAllOf({ workstreams, dealCaptains }: OngoingProcess): void {
  requireWhole(dealCaptains)
  if (requireWhole(workstreams).some(({ active }) => active === null)) throw new Error(PARTLY_READ)
}

function initialValues(process: OngoingProcess | null): ProcessInput {
  if (!process) return { type: 'onboarding', generalGoal: '', workstreams: DEFAULT_WORKSTREAMS, dealCaptains: [] }
  return {
    // Left open if it is not known, so that the user has to choose.
    type: process.type as ProcessType,
    generalGoal: process.generalGoal ?? '',
    workstreams: DEFAULT_WORKSTREAMS.map((standard) => {
      const read = process.workstreams.find(({ type }) => type === standard.type)
      return read
        ? { ...read, active: read.active === true, title: read.title ?? '', description: read.description ?? '' }
        : { ...standard, active: false }
    }),
    dealCaptains: process.dealCaptains.map(({ userId }) => userId),
  }
}

export default function ProcessForm({
  process,
  onClose,
}: {
  process: OngoingProcess | null
  onClose: () => void
}): ReactNode {
  const { id: clientId } = useAccount()
  const reload = useReload()
  const form = useZodForm(processInput, initialValues(process))
  const {
    control,
    formState: { isDirty },
  } = form
  const [isDiscarding, setDiscarding] = useState(false)
  const [isSaved, setSaved] = useState(false)

  const save = useAction(async (values: ProcessInput) => {
    if (process) requireAllOf(process)
    await call(processApi.putOnboardingTransition, { body: { ...values, clientId } })
    setSaved(true)
    notify.success('Overview has been updated')
    await new Promise((resolve) => setTimeout(resolve, RELOAD_DELAY_MS))
    // The account says which type of process it has, and whether the user is its captain.
    await reload(processApi.getOnboardingTransition, accountsApi.getClientAccount)
    onClose()
  }, failureNotice("Your input couldn't be saved due to an error. Try saving again."))
  const hasUnsavedInput = isDirty && !isSaved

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
        <Button onPress={() => (hasUnsavedInput ? setDiscarding(true) : onClose())}>Cancel</Button>
        <Button type="submit" variant="primary" isPending={save.isPending}>
          Save
        </Button>
      </Row>
      <LeaveWarning when={hasUnsavedInput} />
      {isDiscarding && (
        <ConfirmDialog
          title="Discard your changes to the process?"
          confirmLabel="Discard"
          cancelLabel="Keep editing"
          onConfirm={onClose}
          onClose={() => setDiscarding(false)}
        >
          They have not been saved.
        </ConfirmDialog>
      )}
    </Form>
  )
}
