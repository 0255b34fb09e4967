import type { LucideIcon } from 'lucide-react'
import { leftOut } from '~shared/reading/left-out'
import type { Loadable } from '~portal/ui/ViewState'

export const HITS_PER_SOURCE = 5

export interface Hit {
  key: string
  title: string
  detail?: string | null
  icon: LucideIcon
  /** An address in the portal, or the way to a file's link. */
  open: string | (() => Promise<{ url: string }>)
}

/** One place that is searched. It loads, and fails, by itself. */
export interface Source {
  title: string
  /** Undefined until it has answered what is typed now. */
  hits: Hit[] | undefined
  error?: unknown
  retry?: () => unknown
  /** Rows of its reply that could not be read. */
  unreadable?: number
}

export function sourceOf<Data>(title: string, query: Loadable<Data>, toHits: (data: Data) => Hit[]): Source {
  // A hit for an earlier word could be opened by an Enter that was meant for this one.
  const data = query.isOutdated || query.error ? undefined : query.data
  return { title, hits: data && toHits(data), error: query.error, retry: query.mutate, unreadable: leftOut(data) }
}

export const withQuery = (address: string, query: Record<string, string>): string =>
  `${address}?${new URLSearchParams(query)}`
