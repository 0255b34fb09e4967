import { Route } from 'lucide-react'
import type { ReactNode } from 'react'
import { targetDate } from '~contract/process'
import { isAwaited } from '~contract/submissions'
import { useAccount } from '~portal/domain/accounts/account'
import { requestsOf } from '~portal/domain/documents/account-documents'
import { useAllDocuments } from '~portal/domain/documents/all-documents'
import { CARD_SKELETON, Glance } from '~portal/domain/widgets/Glance'
import { countOf, formatDate } from '~portal/lib/format'
import { Badge } from '~portal/ui/Badge'
import { Stack } from '~portal/ui/Layout'
import { EmptyState, Loaded } from '~portal/ui/ViewState'
import styles from '../Process.module.css'
import { RequestProgress } from '../RequestProgress'
import { PROCESS_TYPE_LABELS, useProcess } from '../use-process'

export default function ProcessCard(): ReactNode {
  const processQuery = useProcess()
  const requestsQuery = useAllDocuments(requestsOf(useAccount()))
  return (
    <Loaded query={processQuery} skeleton={CARD_SKELETON}>
      {(process) => (
        <Loaded query={requestsQuery} skeleton={CARD_SKELETON}>
          {(requests) => {
            if (!process && requests.length === 0)
              return (
                <EmptyState icon={Route} title="No process is under way">
                  Requests will appear here.
                </EmptyState>
              )
            const target = targetDate(process?.workstreams ?? [])
            return (
              <Glance
                figure={target ? formatDate(target) : countOf(requests.filter(isAwaited).length, 'request')}
                caption={target ? 'Target date' : 'Still open'}
                badge={process?.type && <Badge tone="info">{PROCESS_TYPE_LABELS[process.type]}</Badge>}
              >
                <Stack gap={3}>
                  {process && <p className={styles.excerpt}>{process.generalGoal}</p>}
                  <RequestProgress requests={requests} />
                </Stack>
              </Glance>
            )
          }}
        </Loaded>
      )}
    </Loaded>
  )
}
