import * as z from 'zod'
import { sortType } from '~contract/common'
import { type FundSort, fundSortBy } from '~contract/funds'
import { readStored } from '~portal/lib/stored'
import { useUrlState } from '~portal/lib/use-url-state'
import type { Sort } from '~portal/ui/table/column'
import { DEFAULT_SORT } from '../fund'
import type { ListName } from '../variants'

const savedSort = z.object({ sortBy: fundSortBy, sortType })
const view = z.object({
  sortBy: fundSortBy.optional().catch(undefined),
  sortType: sortType.optional().catch(undefined),
})

const storageKey = (list: ListName): string => `funds.sort.${list}`

export function readSort(list: ListName): FundSort {
  return readStored(localStorage, storageKey(list), savedSort) ?? DEFAULT_SORT
}

/** Each list remembers its sort in local storage. A sort in the URL wins, so that a shared link shows the same rows. */
export function useListSort(list: ListName): [FundSort, (sort: Sort) => void] {
  const [linked, update] = useUrlState(view)
  const change = (chosen: Sort): void => {
    const sort = savedSort.parse(chosen)
    update(sort)
    localStorage.setItem(storageKey(list), JSON.stringify(sort))
  }
  return [linked.sortBy ? { sortBy: linked.sortBy, sortType: linked.sortType ?? 'asc' } : readSort(list), change]
}
