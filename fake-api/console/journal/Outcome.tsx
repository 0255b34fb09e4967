import { Bug, Disc3, Globe, Zap } from 'lucide-react'
import type { ReactNode } from 'react'
import { Badge } from '~portal/ui/Badge'
import { Row } from '~portal/ui/Layout'
import type { JournalSummary } from '~workbench/protocol/schemas'
import { describeEffect } from '~workbench/protocol/wording'
import { DeparturesBadge } from '../traffic/Departures'

export const hasFailed = ({ status }: JournalSummary): boolean => status === 0 || status >= 400

export function Outcome({ call }: { call: JournalSummary }): ReactNode {
  return (
    <Row gap={1}>
      <Badge tone={hasFailed(call) ? 'negative' : 'positive'}>{call.status || 'No reply'}</Badge>
      {call.fault && (
        <Badge tone="warning" icon={Zap}>
          Injected: {describeEffect(call.fault.effect)}
        </Badge>
      )}
      {call.upstream && <Badge icon={Globe}>Upstream: {call.upstream}</Badge>}
      {call.replayedFrom && (
        <Badge icon={Disc3}>{call.replayedFrom === 'har' ? 'From a HAR file' : 'Kept reply'}</Badge>
      )}
      <DeparturesBadge verdict={call.departures} />
      {call.cause && (
        <Badge tone="negative" icon={Bug}>
          Bug in the fake
        </Badge>
      )}
    </Row>
  )
}
