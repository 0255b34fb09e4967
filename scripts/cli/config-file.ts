import { type PortalConfig, portalConfig } from '~contract/config'
import { describeIssues } from '~shared/issues'
import { readTextFile } from '~workbench/tools/scenarios/text-file'
import { reasonOf, StartupError } from './startup-error'

const isRecord = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null

/** The portal ignores a key that it does not know, so a misspelt one would go unnoticed there. */
function unknownKeys(given: unknown, parsed: unknown): string[] {
  if (!isRecord(given) || !isRecord(parsed)) return []
  return Object.entries(given).flatMap(([key, value]) =>
    key in parsed ? unknownKeys(value, parsed[key]).map((inner) => `${key}.${inner}`) : [key],
  )
}

/** A key that starts with `//` is a comment. */
function parseWithComments(text: string): unknown {
  try {
    return JSON.parse(text, (key, value: unknown) => (key.startsWith('//') ? undefined : value))
  } catch (cause) {
    const reason = reasonOf(cause)
      .replace(/at position (\d+).*/, (_match, at: string) => `on line ${text.slice(0, Number(at)).split('\n').length}`)
      .replace(/\s+/g, ' ')
    throw new Error(reason, { cause })
  }
}

/** Reads a `config.json` for the command line. */
export async function readConfigFile(path: string): Promise<PortalConfig> {
  const refuse = (reason: string): never => {
    throw new StartupError(`The configuration ${path} cannot be used: ${reason}`)
  }
  let given: unknown
  try {
    given = parseWithComments(readTextFile(path))
  } catch (error) {
    refuse(reasonOf(error))
  }
  const { data: config, error } = portalConfig.safeParse(given)
  if (error) return refuse(describeIssues(error))
  const { api } = await import('~contract')
  const unknown = [
    ...unknownKeys(given, config).map((key) => `${key}: Unknown key`),
    ...Object.keys(config.pathOverrides)
      .filter((name) => !Object.hasOwn(api, name))
      .map((name) => `pathOverrides.${name}: Unknown endpoint`),
  ]
  return unknown.length > 0 ? refuse(unknown.join('; ')) : config
}
