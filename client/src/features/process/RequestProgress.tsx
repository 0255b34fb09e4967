import type { ReactNode } from 'react'
import { countOf } from '~portal/lib/format'
import { Muted, Stack } from '~portal/ui/Layout'
import { ProgressBar } from '~portal/ui/ProgressBar'

/** A draft that the client started unasked is neither awaited nor submitted, and does not count. */
export function RequestProgress({ awaited, submitted }: { awaited: number; submitted: number }): ReactNode {
  const total = awaited + submitted
  if (total === 0) return <Muted small>No documents have been requested</Muted>
  return (
    <Stack gap={2}>
      <ProgressBar label="Documents submitted" fraction={submitted / total} />
      <Muted small>
        {submitted} of {countOf(total, 'document')} submitted
      </Muted>
    </Stack>
  )
}
