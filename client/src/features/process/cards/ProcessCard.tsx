import { Route } from 'lucide-react'
import type { ReactNode } from 'react'
import { targetDate } from '~contract/process'
import { submissionsApi } from '~contract/submissions'
import { useAccount } from '~portal/domain/accounts/account'
import { useApi } from '~portal/api/use-api'
import { formatDate } from '~portal/lib/format'
import { isPositive } from '~portal/lib/arithmetic'
import { Badge } from '~portal/ui/Badge'
import { Stats } from '~portal/ui/Figure'
import { Row, Stack } from '~portal/ui/Layout'
import { EmptyState, Loaded, Skeleton } from '~portal/ui/ViewState'
import styles from '../Process.module.css'
import { RequestProgress } from '../RequestProgress'
import { PROCESS_TYPE_LABELS, useProcess } from '../use-process'

export default function ProcessCard(): ReactNode {
  const processQuery = useProcess()
  const totals = useApi(submissionsApi.getRequestTotal, { body: { clientAccountId: useAccount().id } })
  const skeleton = <Skeleton height={200} />
  return (
    <Loaded query={processQuery} skeleton={skeleton}>
      {(process) => (
        <Loaded query={totals} skeleton={skeleton}>
          {({ total, awaited, urgent, submitted }) => {
            if (!process && total === 0)
              return (
                <EmptyState icon={Route} title="No process is under way">
                  Requests will appear here.
                </EmptyState>
              )
            const target = targetDate(process?.workstreams ?? [])
            return (
              <Stack gap={3}>
                <Stats
                  items={[
                    awaited === null ? { label: 'Requests', value: total } : { label: 'Open requests', value: awaited },
                    ...(target ? [{ label: 'Target date', value: formatDate(target) }] : []),
                  ]}
                />
                <Row>
                  {process?.type && <Badge tone="info">{PROCESS_TYPE_LABELS[process.type]}</Badge>}
                  {isPositive(urgent) && <Badge tone="negative">{urgent} urgent</Badge>}
                </Row>
                {process && <p className={styles.excerpt}>{process.generalGoal}</p>}
                {awaited !== null && submitted !== null && <RequestProgress awaited={awaited} submitted={submitted} />}
              </Stack>
            )
          }}
        </Loaded>
      )}
    </Loaded>
  )
}
