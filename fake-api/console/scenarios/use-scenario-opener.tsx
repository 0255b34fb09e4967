import { type ReactNode, useState } from 'react'
import { ConfirmDialog } from '~portal/ui/Dialog'
import { control, openInNewTab, sandboxName, useChange, useSandbox } from '../control'
import type { Destination } from '../OpenIn'
import { onOwnSite } from '~workbench/protocol/beside'
import { LOSS } from '../sandboxes/ResetDialog'

interface Opening {
  id: string
  /** Its calls hang. */
  needsOwnSite?: boolean
}

interface ScenarioOpener {
  /** In a new tab. */
  open: (opening: Opening) => unknown
  /** Asked before this sandbox is reset for it. */
  question: ReactNode
}

export function useScenarioOpener(destination: Destination): ScenarioOpener {
  const { state, client, select } = useSandbox()
  const [replacing, setReplacing] = useState<Opening>()
  const open = useChange(({ id: scenario, needsOwnSite }: Opening) =>
    openInNewTab(async () => {
      const { id, portalUrl } = await (destination === 'fresh'
        ? control.createSandbox({ scenario })
        : client.reset({ scenario }))
      setReplacing(undefined)
      select(id)
      return needsOwnSite ? onOwnSite({ id, portalUrl }) : portalUrl
    }),
  )
  const question = replacing && (
    <ConfirmDialog
      title={`Reset sandbox ${sandboxName(state)}?`}
      confirmLabel="Reset and open"
      onConfirm={() => open.run(replacing)}
      isPending={open.isPending}
      onClose={() => setReplacing(undefined)}
    >
      A scenario starts from the seeded data. {LOSS}
      {state.scenario && state.scenario !== replacing.id && ` The scenario ${state.scenario} ends.`}
    </ConfirmDialog>
  )
  return { open: destination === 'fresh' ? open.run : setReplacing, question }
}
