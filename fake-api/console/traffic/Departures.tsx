import type { ReactNode } from 'react'
import { Alert } from '~portal/ui/Alert'
import { Badge } from '~portal/ui/Badge'
import { Stack } from '~portal/ui/Layout'
import type { Verdict } from '~workbench/protocol/schemas'
import { CodeBlock } from '../parts'

/** Nothing for a reply that lacks nothing. */
export function DeparturesBadge({ verdict }: { verdict: Verdict | undefined }): ReactNode {
  if (!verdict) return null
  if (!verdict.isUsable) return <Badge tone="negative">Unusable reply</Badge>
  const { length } = verdict.gaps
  return length > 0 && <Badge tone="warning">{`${length} ${length === 1 ? 'departure' : 'departures'}`}</Badge>
}

/** Where a reply departs from the contract. */
export function Departures({ verdict: { isUsable, gaps, harmless } }: { verdict: Verdict }): ReactNode {
  return (
    <Stack gap={2}>
      {!isUsable && <Alert tone="negative">The portal cannot use this reply, and shows an error in its place.</Alert>}
      {isUsable && gaps.length > 0 && (
        <Alert tone="warning">This reply departs from the contract. The portal shows what it can read.</Alert>
      )}
      {isUsable && gaps.length === 0 && <Alert tone="positive">This reply has all that the contract asks for.</Alert>}
      {gaps.length > 0 && <CodeBlock label="Departures from the contract">{gaps.join('\n')}</CodeBlock>}
      {harmless.length > 0 && (
        <details>
          <summary>Differences that do no harm ({harmless.length})</summary>
          <CodeBlock label="Differences that do no harm">{harmless.join('\n')}</CodeBlock>
        </details>
      )}
    </Stack>
  )
}
