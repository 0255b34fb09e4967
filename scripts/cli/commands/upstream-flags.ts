import { InvalidArgumentError, Option } from 'commander'
import type { UpstreamOptions } from '~workbench/traffic/upstreams/upstreams'
import { StartupError } from '../startup-error'

export interface UpstreamFlags {
  upstream?: string[]
  upstreamAccount?: string[]
  upstreamWrites?: boolean
  upstreamTimeout?: number
  upstreamConfig?: string
}

const MAX_TIMEOUT_SECONDS = 600

const repeatable = (text: string, earlier: string[] = []): string[] => [...earlier, text]

function seconds(text: string): number {
  if (!(Number(text) > 0 && Number(text) <= MAX_TIMEOUT_SECONDS))
    throw new InvalidArgumentError(`Expected a number of seconds, up to ${MAX_TIMEOUT_SECONDS}.`)
  return Number(text)
}

export const upstreamFlags = (): Option[] =>
  [
    new Option(
      '--upstream <name=url>',
      'send a service or an endpoint to a real host, with UPSTREAM_TOKEN; repeatable',
    ).argParser(repeatable),
    new Option('--upstream-account <seeded=id>', "the upstream's id for a seeded account; repeatable").argParser(
      repeatable,
    ),
    new Option('--upstream-writes', 'also send the calls that write, or may'),
    new Option('--upstream-timeout <seconds>', 'how long to wait for an upstream (default: 20)').argParser(seconds),
    new Option(
      '--upstream-config <file>',
      "the config.json of the upstream's portal, for its units, widget codes and extensions",
    ),
  ].map((option) => option.conflicts('config'))

/** Not done by Commander, whose error would repeat a value that may hold a password. */
function pairs(flag: string, example: string, given: string[] = []): Record<string, string> {
  const known = new Map<string, string>()
  for (const text of given) {
    const [, name, value] = /^\s*([\w.-]+)\s*=\s*(\S.*?)\s*$/.exec(text) ?? []
    if (!name || !value) throw new StartupError(`${flag}: Expected a pair such as ${example}.`)
    if (known.has(name)) throw new StartupError(`${flag}: ${name} is given twice.`)
    known.set(name, value)
  }
  return Object.fromEntries(known)
}

export async function upstreamsOf(flags: UpstreamFlags): Promise<UpstreamOptions | undefined> {
  const { upstream, upstreamAccount, upstreamWrites, upstreamTimeout, upstreamConfig } = flags
  if (!upstream && (upstreamAccount || upstreamWrites || upstreamTimeout || upstreamConfig))
    throw new StartupError('The other --upstream flags need an --upstream NAME=URL.')
  return (
    upstream && {
      hosts: pairs('--upstream', 'documents=https://api.staging.example', upstream),
      accounts: pairs('--upstream-account', 'acc-1001=0015g00000XyZ', upstreamAccount),
      writes: upstreamWrites,
      timeoutMs: upstreamTimeout && Math.ceil(upstreamTimeout * 1000),
      config: upstreamConfig ? await (await import('../config-file')).readConfigFile(upstreamConfig) : undefined,
    }
  )
}
