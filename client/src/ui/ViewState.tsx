import clsx from 'clsx'
import { CircleAlert, Inbox, type LucideIcon, RotateCw, Unplug } from 'lucide-react'
import type { ReactNode } from 'react'
import { errorMessage, NotConnectedError } from '../lib/errors'
import { MESSAGES } from '../lib/messages'
import { Button } from './Button'
import { LeftOutNote } from './LeftOutNote'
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
}

interface LoadedProps<Data> {
  query: Loadable<Data>
  skeleton?: ReactNode
  children: (data: Data) => ReactNode
}

/** Loading, failed or loaded. An error wins over older data, so that a failed load never passes for a result. */
export function Loaded<Data>({ query, skeleton = <Skeleton />, children }: LoadedProps<Data>): ReactNode {
  if (query.error)
    return <ErrorState error={query.error} onRetry={() => void query.mutate()} isRetrying={query.isValidating} />
  return query.data === undefined ? (
    skeleton
  ) : (
    <>
      <LeftOutNote of={query.data} />
      {children(query.data)}
    </>
  )
}
