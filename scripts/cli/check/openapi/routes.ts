// Lines their paths up with the contract's. A file may put a stage before them, or leave out a service's base path.
import type { Call } from '../finding'
import type { TheirCall } from './read-file'

/** Without the names of its parameters, and without empty segments. */
const plain = (path: string): string =>
  path
    .replace(/\{[^}+]*\}/g, '{}')
    .replace(/\/+/g, '/')
    .replace(/\/$/, '')

const fullPath = ({ base, path }: TheirCall): string => plain(`/${base}/${path}`)
const takes = ({ method }: TheirCall, call: Call): boolean => method === call.method || method === 'ANY'

function commonest(prefixes: string[]): string | undefined {
  const counts = new Map<string, number>()
  for (const prefix of prefixes) counts.set(prefix, (counts.get(prefix) ?? 0) + 1)
  return [...counts].sort(([a, countA], [b, countB]) => countB - countA || a.length - b.length)[0]?.[0]
}

export interface Routes {
  /** Their operations, each with its path in the contract's terms. */
  located: (TheirCall & { at: string })[]
  /** How the paths were lined up, unless they are the same. */
  remarks: string[]
}

export function lineUp(ours: Call[], theirs: TheirCall[]): Routes {
  const prefixes = (longAndShort: (call: Call, their: TheirCall) => [string, string]): string[] =>
    theirs.flatMap((their) =>
      ours.flatMap((call) => {
        const [long, short] = longAndShort(call, their)
        return takes(their, call) && short && long.endsWith(short) ? [long.slice(0, -short.length)] : []
      }),
    )
  const stage = commonest(prefixes((call, their) => [fullPath(their), plain(call.path)]))
  const base = stage === undefined && commonest(prefixes((call, their) => [plain(call.path), plain(their.path)]))
  const pathOf = (their: TheirCall): string => {
    if (base) return base + plain(their.path)
    if (stage === undefined) return plain(their.path)
    return fullPath(their).startsWith(`${stage}/`) ? fullPath(their).slice(stage.length) : fullPath(their)
  }
  const remarks = [
    ...(stage
      ? [`The file's paths start with ${stage}, which belongs at the end of the host in the configuration.`]
      : []),
    ...(base ? [`The file's paths lack ${base}. They are compared as if the host were reached under it.`] : []),
  ]
  return { located: theirs.map((their) => ({ ...their, at: pathOf(their) })), remarks }
}

export function operationFor(call: Call, { located }: Routes): Routes['located'][number] | undefined {
  const atPath = located.filter((their) => their.at === plain(call.path) && takes(their, call))
  return atPath.find(({ method }) => method === call.method) ?? atPath[0]
}

/** Whether a catch-all such as `/documents/{proxy+}` takes the call. */
export function isProxied(call: Call, { located }: Routes): boolean {
  return located.some(
    (their) =>
      takes(their, call) && their.at.endsWith('+}') && call.path.startsWith(their.at.replace(/\{[^}]*\+\}$/, '')),
  )
}

const lastWord = (path: string): string | undefined =>
  plain(path)
    .split('/')
    .findLast((segment) => segment !== '{}')
    ?.toLowerCase()
    .replace(/^get|[-_]/g, '')

/** Among the operations that only they have, the one that a missing call has likely become. */
export function suggestRoute(call: Call, spare: Routes['located']): string[] {
  const moved = spare.find((their) => takes(their, call) && lastWord(their.at) === lastWord(call.path))
  if (moved) return [`It is likely at ${moved.at.replaceAll('{}', '{id}')}. If so, set pathOverrides.${call.endpoint}`]
  const other = spare.find(({ at }) => at === plain(call.path))
  return other
    ? [`The file has ${other.method} at this path. If that is the call, change its method in the contract`]
    : []
}
