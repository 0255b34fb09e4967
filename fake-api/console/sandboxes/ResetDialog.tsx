import { type ReactNode, useState } from 'react'
import { formatDate } from '~portal/lib/format'
import { notify } from '~portal/lib/notices'
import { ConfirmDialog } from '~portal/ui/Dialog'
import { RadioInput } from '~portal/ui/inputs/RadioInput'
import { Stack } from '~portal/ui/Layout'
import { DEFAULT_SANDBOX } from '~workbench/protocol/schemas'
import { sandboxName, useChange, useSandbox } from '../control'

/** What goes when a sandbox is reset, for whatever reason. */
export const LOSS = 'Its changes, uploads, mail, faults, settings and journal are lost, and its clock starts over.'

export function ResetDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { state, client } = useSandbox()
  // As they were when it opened: the dialog does what it said then.
  const [{ scenario, name }] = useState({ scenario: state.scenario, name: sandboxName(state) })
  const pinning =
    state.today && !scenario && state.id !== DEFAULT_SANDBOX ? { today: state.today, badge: state.badge } : undefined
  const [choice, setChoice] = useState<'end' | 'restart'>('end')
  const reset = useChange(async () => {
    await client.reset(choice === 'restart' ? { scenario } : pinning)
    onClose()
    if (choice === 'restart') notify.success(`The sandbox is back at the start of ${scenario}.`)
    else notify.success(`The sandbox is back to its seeded data${scenario ? `, and ${scenario} has ended` : ''}.`)
  })
  return (
    <ConfirmDialog
      title={`Reset sandbox ${name}?`}
      confirmLabel="Reset"
      onConfirm={reset.run}
      isPending={reset.isPending}
      onClose={onClose}
    >
      <Stack>
        <p>
          {LOSS} Its data is seeded afresh{pinning && `, as of ${formatDate(pinning.today)}`}.
        </p>
        {scenario && (
          <RadioInput
            label={`It is in the scenario ${scenario}`}
            value={choice}
            onChange={setChoice}
            options={[
              { value: 'end', label: 'End the scenario', detail: 'Its data, faults and steps go too' },
              { value: 'restart', label: 'Start the scenario again' },
            ]}
          />
        )}
      </Stack>
    </ConfirmDialog>
  )
}
