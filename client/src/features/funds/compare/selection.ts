import { useSearchParams } from 'react-router-dom'
import { normaliseIsin } from '~contract/funds'

export const MAX_COMPARED = 4

/** A link may have been put together by hand, or changed on its way. */
function parseIsins(values: string[]): string[] {
  return [
    ...new Set(
      values
        .flatMap((value) => value.split(/[,;]/))
        .map(normaliseIsin)
        .filter(Boolean),
    ),
  ]
}

export interface ComparisonSelection {
  isins: string[]
  /** The URL names more funds than can be compared. */
  wasCut: boolean
  choose: (isin: string, isChosen: boolean) => void
  clear: () => void
}

/** The funds to compare live in the URL. Choosing one leaves the list's page and scroll position alone. */
export function useComparisonSelection(): ComparisonSelection {
  const [params, setParams] = useSearchParams()
  const named = parseIsins(params.getAll('funds'))
  const update = (change: (isins: string[]) => string[]): void => {
    // The address bar rather than `params`, which lags when two changes come within one render.
    const next = new URLSearchParams(window.location.search)
    const isins = change(parseIsins(next.getAll('funds')).slice(0, MAX_COMPARED)).slice(0, MAX_COMPARED)
    if (isins.length > 0) next.set('funds', isins.join(','))
    else next.delete('funds')
    setParams(next, { replace: true, preventScrollReset: true })
  }
  return {
    isins: named.slice(0, MAX_COMPARED),
    wasCut: named.length > MAX_COMPARED,
    choose: (isin, isChosen) =>
      update((isins) => [...isins.filter((other) => other !== isin), ...(isChosen ? [isin] : [])]),
    clear: () => update(() => []),
  }
}
