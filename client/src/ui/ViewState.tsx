import clsx from 'clsx'
import { CircleAlert, Inbox, type LucideIcon, RotateCw, Unplug } from 'lucide-react'
import type { ReactNode } from 'react'
import { errorMessage, isRefusal, NotConnectedError } from '~portal/lib/errors'
import { MESSAGES } from '~portal/lib/messages'
import { Button } from './Button'
import { LeftOutNote } from './LeftOutNote'
import { Outdated } from './Outdated'
import styles from './ViewState.module.css'

const BAR_PITCH = 40

/** Holds `height` pixels of the layout. `inset` is for a flush card. */
export function Skeleton({ height = 160, inset }: { height?: number; inset?: boolean }): ReactNode {
  return (
    <div
      className={clsx(styles.skeleton, inset && styles.inset)}
      style={{ height }}
      role="status"
      aria-busy
      aria-label="Loading"
    >
      {Array.from({ length: Math.max(1, Math.floor(height / BAR_PITCH) - (inset ? 1 : 0)) }, (_, index) => (
        <div key={index} className={styles.bar} />
      ))}
    </div>
  )
}

interface EmptyStateProps {
  title: string
  icon?: LucideIcon
  /** The next step, in words. */
  children?: ReactNode
  action?: ReactNode
}

export function EmptyState({ title, icon: Icon = Inbox, children, action }: EmptyStateProps): ReactNode {
  return (
    <div className={styles.message} data-empty>
      <Icon size={22} className={styles.icon} aria-hidden />
      <p className={styles.title}>{title}</p>
      {children && <p className={styles.detail}>{children}</p>}
      {action}
    </div>
  )
}

export function ErrorState({
  error,
  onRetry,
  isRetrying,
}: {
  error: unknown
  onRetry: () => void
  isRetrying?: boolean
}): ReactNode {
  if (error instanceof NotConnectedError) {
    return (
      <EmptyState icon={Unplug} title="Not connected">
        This data is not connected to the portal yet.
      </EmptyState>
    )
  }
  return (
    <div className={clsx(styles.message, styles.failed)} role="alert">
      <CircleAlert size={22} className={styles.icon} aria-hidden />
      <p className={styles.title}>{MESSAGES.loadFailed}</p>
      <p className={styles.detail}>{errorMessage(error)}</p>
      <Button icon={RotateCw} onPress={onRetry} isPending={isRetrying}>
        Try again
      </Button>
    </div>
  )
}

/** What `useApi` returns, as far as a view needs it. */
export interface Loadable<Data> {
  data: Data | undefined
  error: unknown
  isValidating: boolean
  mutate: () => unknown
  /** From `useFilteredApi`: the data answers an earlier choice. */
  isOutdated?: boolean
}

/** A query's failure, if it has one, with a way to try again. */
export function QueryError({ query }: { query: Loadable<unknown> }): ReactNode {
  if (!query.error) return null
  return <ErrorState error={query.error} onRetry={() => void query.mutate()} isRetrying={query.isValidating} />
}

interface LoadedProps<Data> {
  query: Loadable<Data>
  skeleton?: ReactNode
  children: (data: Data) => ReactNode
}

/** The data that `Loaded` shows, for a heading or an action outside it. */
export function shownData<Data>({ data, error, isOutdated }: Loadable<Data>): Data | undefined {
  return error && (isOutdated || isRefusal(error)) ? undefined : data
}

/**
 * Loading, failed or loaded. If only a later reload has failed, what was loaded stays under the error, so that a lost
 * connection does not close an open form.
 */
export function Loaded<Data>({ query, skeleton = <Skeleton />, children }: LoadedProps<Data>): ReactNode {
  const { error, isOutdated } = query
  const data = shownData(query)
  const failure = error ? <QueryError query={query} /> : undefined
  if (data === undefined) return failure ?? skeleton
  const content = (
    <>
      {failure && (
        <div className={styles.notRenewed}>
          {failure}
          <p>What follows was loaded earlier.</p>
        </div>
      )}
      <LeftOutNote of={data} />
      {children(data)}
    </>
  )
  return isOutdated === undefined ? content : <Outdated when={isOutdated}>{content}</Outdated>
}
