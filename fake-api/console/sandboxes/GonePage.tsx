import type { ReactNode } from 'react'
import { Button } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { Page } from '~portal/ui/Page'
import { EmptyState } from '~portal/ui/ViewState'
import type { SandboxState } from '~workbench/protocol/schemas'
import { sandboxName } from '../control'

interface GonePageProps {
  id: string
  home: SandboxState
  select: (id: string) => void
}

/** In place of every control, so that a click meant for this sandbox cannot land in another. */
export function GonePage({ id, home, select }: GonePageProps): ReactNode {
  const next = (
    <Button variant="primary" onPress={() => select(home.id)}>
      Continue in sandbox {sandboxName(home)}
    </Button>
  )
  return (
    <Page title="This sandbox is gone">
      <Card>
        <EmptyState title={`Sandbox ${id} was deleted or has expired.`} action={next}>
          Only the default sandbox outlasts a restart of the workbench.
        </EmptyState>
      </Card>
    </Page>
  )
}
