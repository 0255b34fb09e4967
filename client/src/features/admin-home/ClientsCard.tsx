import type { ReactNode } from 'react'
import type { DocumentSummary } from '~contract/documents'
import { useAccountName } from '~portal/domain/accounts/use-account-name'
import { RequestLines } from '~portal/domain/requests/RequestLines'
import { byAccount, type Client, queueOf } from '~portal/domain/requests/requests'
import { countOf } from '~portal/lib/format'
import { Card } from '~portal/ui/Card'
import { Muted, Row } from '~portal/ui/Layout'
import { type Loadable, Loaded, Skeleton } from '~portal/ui/ViewState'
import styles from './AdminHome.module.css'

const CLIENTS_SHOWN = 5

interface ClientsCardProps {
  title: string
  description: string
  actions: ReactNode
  query: Loadable<DocumentSummary[]>
  /** The requests to show. A client takes the place of its first. */
  choose: (all: DocumentSummary[]) => DocumentSummary[]
  clientAction?: (client: Client) => ReactNode
  empty: ReactNode
}

export function ClientsCard({ query, choose, clientAction, empty, ...card }: ClientsCardProps): ReactNode {
  const accountName = useAccountName()

  function clients(all: DocumentSummary[]): ReactNode {
    const groups = [...byAccount(choose(all))]
    if (groups.length === 0) return empty
    const queue = queueOf(groups.flatMap(([, requests]) => requests))
    return (
      <>
        {groups.slice(0, CLIENTS_SHOWN).map(([id, requests]) => (
          <div key={id} className={styles.client}>
            <Row justify="space-between">
              <h3>{id ? accountName(id) : 'Account not known'}</h3>
              {id && clientAction?.({ id, name: accountName(id) })}
            </Row>
            <RequestLines requests={requests} queue={queue} />
          </div>
        ))}
        {groups.length > CLIENTS_SHOWN && (
          <p className={styles.row}>
            <Muted>The request tracker has {countOf(groups.length - CLIENTS_SHOWN, 'more client')}.</Muted>
          </p>
        )}
      </>
    )
  }

  return (
    <Card flush {...card}>
      <Loaded query={query} skeleton={<Skeleton inset height={280} />}>
        {clients}
      </Loaded>
    </Card>
  )
}
