import { isUtf8 } from 'node:buffer'
import { readFileSync, realpathSync, statSync } from 'node:fs'
import { basename, resolve, sep } from 'node:path'
import { lookup } from 'mime-types'
import { isObject } from '~contract/marks'
import { MAX_REPLY_BYTES, MAX_RULE_BYTES } from '~workbench/protocol/faults'
import { megabytes } from '~workbench/protocol/limits'

type Fields = Record<string, unknown>

/** A scenario may be somebody else's, so it reads nothing outside its own folder. */
function fileBeside(folder: string, name: unknown): { path: string; size: number } {
  if (typeof name !== 'string') throw new Error('bodyFile: Expected the name of a file')
  const path = resolve(folder, name.trim().replaceAll('\\', '/'))
  const stats = statSync(path, { throwIfNoEntry: false })
  if (!stats?.isFile() || !realpathSync(path).startsWith(realpathSync(folder) + sep))
    throw new Error(`bodyFile: There is no file ${name} in the scenario's folder`)
  if (stats.size > MAX_REPLY_BYTES) throw new Error(`bodyFile: ${name} is larger than ${megabytes(MAX_REPLY_BYTES)}`)
  return { path, size: stats.size }
}

function inlined(effect: Fields, path: string): Fields {
  const bytes = readFileSync(path)
  const type = lookup(path)
  const isJson = !type || type === 'application/json'
  if (isJson && !isUtf8(bytes)) throw new Error(`bodyFile: ${basename(path)} is not in UTF-8`)
  return {
    ...effect,
    ...(!isJson && { headers: { 'Content-Type': type, ...(effect.headers as Fields) } }),
    ...(isUtf8(bytes)
      ? { body: new TextDecoder().decode(bytes) }
      : { body: bytes.toString('base64'), encoding: 'base64' }),
  }
}

/** A scenario as it was read, with each reply's `bodyFile` replaced by that file's contents, or only checked. */
export function withBodyFiles(scenario: Fields, folder: string, readsThem: boolean): Fields {
  let bytes = 0
  const withBody = ({ bodyFile, ...effect }: Fields): Fields => {
    if ('body' in effect) throw new Error('Give a reply either body or bodyFile')
    const { path, size } = fileBeside(folder, bodyFile)
    if ((bytes += size) > MAX_RULE_BYTES)
      throw new Error(`bodyFile: A scenario's replies hold at most ${megabytes(MAX_RULE_BYTES)} together`)
    return readsThem ? inlined(effect, path) : effect
  }
  const rule = (fault: unknown): unknown =>
    isObject(fault) && isObject(fault.effect) && fault.effect.kind === 'reply' && 'bodyFile' in fault.effect
      ? { ...fault, effect: withBody(fault.effect) }
      : fault
  const step = (given: unknown): unknown =>
    isObject(given) && 'addFault' in given ? { ...given, addFault: rule(given.addFault) } : given
  const { faults, steps } = scenario
  return {
    ...scenario,
    ...(Array.isArray(faults) && { faults: faults.map(rule) }),
    ...(Array.isArray(steps) && { steps: steps.map(step) }),
  }
}
