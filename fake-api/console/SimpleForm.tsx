import type { ReactNode } from 'react'
import { Stack } from '~portal/ui/Layout'

/** For a field or two that the workbench itself checks. */
export function SimpleForm({ onSubmit, children }: { onSubmit: () => unknown; children: ReactNode }): ReactNode {
  return (
    <form
      noValidate
      onSubmit={(event) => {
        event.preventDefault()
        onSubmit()
      }}
    >
      <Stack>{children}</Stack>
    </form>
  )
}
