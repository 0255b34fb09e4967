import { type ReactNode, useState } from 'react'
import { Badge } from '~portal/ui/Badge'
import { Muted } from '~portal/ui/Layout'
import type { HarReport } from '~workbench/protocol/har'
import { Paged } from '../Paged'
import { CodeBlock, Expandable, List, Section } from '../parts'
import { Departures, DeparturesBadge } from './Departures'

/** What was taken of a HAR file, and what was skipped. */
export function HarReportView({ report: { taken, skipped } }: { report: HarReport }): ReactNode {
  const [page, setPage] = useState(1)
  return (
    <>
      {taken.length > 0 && (
        <Section title={`Taken (${taken.length})`}>
          <Paged rows={taken.map((call, index) => ({ ...call, index }))} page={page} onPage={setPage}>
            {(rows) => (
              <List>
                {rows.map(({ index, endpoint, method, path, status, departures }) => (
                  <Expandable
                    key={index}
                    summary={endpoint}
                    aside={
                      <>
                        <DeparturesBadge verdict={departures} />
                        <Badge tone={departures ? 'positive' : 'negative'}>{status || 'No reply'}</Badge>
                      </>
                    }
                  >
                    <Muted small>
                      {method} {path}
                    </Muted>
                    {departures && <Departures verdict={departures} />}
                  </Expandable>
                ))}
              </List>
            )}
          </Paged>
        </Section>
      )}
      {skipped.length > 0 && (
        <Section title={`Skipped (${skipped.reduce((sum, { count }) => sum + count, 0)})`}>
          <List>
            {skipped.map(({ reason, count, examples }) => (
              <Expandable key={reason} summary={reason} aside={<Badge>{count}</Badge>}>
                <CodeBlock label="Examples">{examples.join('\n') || '(without an address)'}</CodeBlock>
              </Expandable>
            ))}
          </List>
        </Section>
      )}
    </>
  )
}
