import type { Loadable } from '~portal/ui/ViewState'

export interface WaitingItem {
  key: string
  title: string
  detail: string
  /** Colours the detail of what is urgent or wrong. */
  tone?: 'warning' | 'negative'
  to: string
}

export interface Findings {
  items: WaitingItem[]
  /** A part of the reply could not be read, so there may be more. */
  isPartial: boolean
  /** Only so many were looked at. */
  isCapped?: boolean
}

/** One thing that may wait for a client. It loads, and fails, by itself. */
export interface Waiting extends Loadable<Findings> {
  /** Starts a sentence, such as 'Margin calls could not be loaded'. */
  name: string
  /** The page that has all of it. */
  to: string
}

export function waitingIn<Data>(
  { data, error, isValidating, mutate }: Loadable<Data>,
  { name, to }: Pick<Waiting, 'name' | 'to'>,
  find: (data: Data) => Findings,
): Waiting {
  return { name, to, data: data === undefined ? undefined : find(data), error, isValidating, mutate }
}

export const itemsOf = (sources: Waiting[]): WaitingItem[] => sources.flatMap(({ data }) => data?.items ?? [])

export const isLoading = ({ data, error }: Waiting): boolean => !data && !error

/** Only then can the absence of items be called good news. */
export const isComplete = ({ data, error }: Waiting): boolean => !error && data?.isPartial === false

/** '3', or '3+' where there may be more. Empty for none. */
export function countLabel(sources: Waiting[]): string {
  const count = itemsOf(sources).length
  const isAll = sources.every((source) => isComplete(source) && !source.data?.isCapped)
  return count === 0 ? '' : `${count}${isAll ? '' : '+'}`
}
