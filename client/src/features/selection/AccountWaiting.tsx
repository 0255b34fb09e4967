import { type ReactNode, useEffect, useRef, useState } from 'react'
import { accountsApi } from '~contract/accounts'
import { useApi } from '~portal/api/use-api'
import { type AccountAccess, accessIn } from '~portal/domain/accounts/account'
import { useLimits } from '~portal/domain/waiting/use-limits'
import { useNewDocuments } from '~portal/domain/waiting/use-new-documents'
import { useOpenRequests } from '~portal/domain/waiting/use-open-requests'
import { countLabel, isComplete, isLoading, itemsOf, waitingIn } from '~portal/domain/waiting/waiting'
import { firstOf, WaitingGaps, WaitingList } from '~portal/domain/waiting/WaitingList'
import { MISSING } from '~portal/lib/format'
import { links } from '~portal/lib/links'
import { Muted } from '~portal/ui/Layout'
import { Skeleton } from '~portal/ui/ViewState'
import styles from './Selection.module.css'

const MOST_REQUESTS = 10
const LOADING = <Skeleton height={64} />

function Lines({ account }: { account: AccountAccess }): ReactNode {
  const requests = useOpenRequests(account)
  const limits = useLimits(account)
  const documents = useNewDocuments(account)
  const sources = [...requests, ...limits, ...documents]
  const newCount = countLabel(documents)
  const items = [
    ...firstOf(itemsOf(requests), MOST_REQUESTS, links.requests(account.id)),
    ...itemsOf(limits),
    ...(newCount ? documents : []).map(({ to }) => ({
      key: to,
      title: `${newCount} new ${newCount === '1' ? 'document' : 'documents'}`,
      detail: '',
      to,
    })),
  ]
  return (
    <>
      <WaitingList inline items={items} />
      {sources.some(isLoading) && LOADING}
      <WaitingGaps sources={sources} />
      {items.length === 0 && sources.every(isComplete) && <Muted>Nothing is waiting</Muted>}
    </>
  )
}

function WithAccess({ clientId }: { clientId: string }): ReactNode {
  const query = useApi(accountsApi.getClientAccountWidgets, { body: { clientAccountId: clientId } })
  if (query.data && !query.error) return <Lines account={{ id: clientId, ...accessIn(query.data) }} />
  const account = { name: 'This account', to: links.dashboard(clientId) }
  return query.error ? (
    <WaitingGaps sources={[waitingIn(query, account, () => ({ items: [], isPartial: true }))]} />
  ) : (
    LOADING
  )
}

/** An account takes up to six calls, and staff have hundreds, so it is read only once it has been in view. */
export function AccountWaiting({ clientId }: { clientId: string }): ReactNode {
  const placeholder = useRef<HTMLDivElement>(null)
  const [wasInView, setInView] = useState(false)
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && setInView(true),
    )
    if (placeholder.current) observer.observe(placeholder.current)
    return () => observer.disconnect()
  }, [])
  return (
    <div ref={placeholder} className={wasInView ? undefined : styles.unread}>
      {wasInView ? <WithAccess clientId={clientId} /> : MISSING}
    </div>
  )
}
