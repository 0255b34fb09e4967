import type { ReactNode } from 'react'
import type { DocumentSummary } from '~contract/documents'
import { isAwaited } from '~contract/submissions'
import { countOf } from '~portal/lib/format'
import { Muted, Stack } from '~portal/ui/Layout'
import { ProgressBar } from '~portal/ui/ProgressBar'

/** What the client sent unasked does not count, unless a revision of it is asked for. */
export function RequestProgress({ requests }: { requests: DocumentSummary[] }): ReactNode {
  const submitted = requests.filter(
    ({ state, isClientInitiated }) => state === 'CLIENT_SUBMITTED' && !isClientInitiated,
  ).length
  const total = requests.filter(isAwaited).length + submitted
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
