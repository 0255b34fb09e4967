import { useSearchParams } from 'react-router-dom'
import * as z from 'zod'

/** A page number in the URL. */
export const pageParam = z.coerce.number().int().min(1).max(10_000).catch(1)

const isTablePage = (name: string): boolean => name.endsWith('Page')

/**
 * View state that lives in the query string. Give each field a `.catch(default)`, so that a mistyped URL still opens.
 * Any change that does not name a page goes back to the first. A table further down keeps its own page in a field such
 * as `monthsPage`, since `page` scrolls to the top.
 */
export function useUrlState<Schema extends z.ZodObject>(
  schema: Schema,
): [z.output<Schema>, (changes: Partial<z.output<Schema>>) => void] {
  const [params, setParams] = useSearchParams()
  const update = (changes: Partial<z.output<Schema>>): void => {
    const defaults: Record<string, unknown> = schema.parse({})
    // The address bar rather than `params`, which lags when two changes come within one render.
    const next = new URLSearchParams(window.location.search)
    const isTurningTable = Object.keys(changes).some(isTablePage)
    for (const name of [...next.keys()])
      if (name === 'page' || (isTablePage(name) && !isTurningTable)) next.delete(name)
    for (const [name, value] of Object.entries(changes as Record<string, string | number | boolean | undefined>)) {
      if (value === undefined || value === '' || value === defaults[name]) next.delete(name)
      else next.set(name, String(value))
    }
    setParams(next, { replace: !('page' in changes), preventScrollReset: !('page' in changes) })
  }
  return [schema.parse(Object.fromEntries(params)), update]
}
