import { endpoints } from '~contract'
import type { NewFault } from './schemas'
import { isSubset } from './subset'

type Match = NewFault['match']

export interface Shadow {
  /** The position of the earlier rule. */
  by: number
  /** It takes all of the later rule's calls for ever, all of them until it is spent, or only some. */
  extent: 'always' | 'until-spent' | 'partly'
}

/** An endpoint implies its path, and the end of a path may imply its endpoint. */
function spelledOut(match: Match): Match {
  const { endpoint, path } = match
  const [only, ...others] = endpoints.filter((known) =>
    endpoint ? known.name === endpoint : path && known.path.endsWith(path),
  )
  if (!only || others.length > 0) return match
  return { ...match, endpoint: only.name, path: only.path.includes('{') ? path : only.path }
}

const sameOrAny = (wide: string | undefined, narrow: string | undefined): boolean => !wide || wide === narrow

const spares = ({ endpoint, except = [] }: Match, name: string): boolean =>
  except.includes(name) || (endpoint !== undefined && endpoint !== name)

const hasNoMore = (match: Match, than: Match): boolean =>
  isSubset(match.query ?? {}, than.query ?? {}) && isSubset(match.body ?? {}, than.body ?? {})

/** For each condition, whether the first match asks no more than the second. */
function asksNoMore(wide: Match, narrow: Match): boolean[] {
  return [
    sameOrAny(wide.endpoint, narrow.endpoint),
    (wide.except ?? []).every((name) => spares(narrow, name)),
    sameOrAny(wide.email, narrow.email),
    (narrow.path ?? '').endsWith(wide.path ?? ''),
    isSubset(wide.query ?? {}, narrow.query ?? {}),
    isSubset(wide.body ?? {}, narrow.body ?? {}),
    !wide.exact || Boolean(narrow.exact && hasNoMore(narrow, wide)),
  ]
}

function extentOf(earlier: NewFault, later: NewFault): Shadow['extent'] | undefined {
  const [first, second] = [spelledOut(earlier.match), spelledOut(later.match)]
  if ((first.endpoint && spares(second, first.endpoint)) || (second.endpoint && spares(first, second.endpoint)))
    return undefined
  if ((first.exact && !hasNoMore(second, first)) || (second.exact && !hasNoMore(first, second))) return undefined
  const covers = asksNoMore(earlier.match, second)
  if (covers.every(Boolean)) return earlier.times ? 'until-spent' : 'always'
  // A narrow rule ahead of a wide one is an exception to it, which is what its author means.
  const isCovered = asksNoMore(second, first)
  if (earlier.times || isCovered.every(Boolean)) return undefined
  return asksNoMore(first, second).every((within, index) => within || isCovered[index]) ? 'partly' : undefined
}

/** The earlier rule that takes most of this one's calls, if any takes some. */
export function shadowOf(rule: NewFault, earlierRules: NewFault[]): Shadow | undefined {
  const extents = earlierRules.map((earlier) => extentOf(earlier, rule))
  const extent = (['always', 'until-spent', 'partly'] as const).find((worst) => extents.includes(worst))
  return extent && { by: extents.indexOf(extent), extent }
}
