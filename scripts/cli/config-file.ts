import type * as z from 'zod'
import { type PortalConfig, portalConfig } from '~contract/config'
import { describeIssues } from '~shared/issues'
import { readTextFile } from '~workbench/tools/scenarios/text-file'
import { orRefuse, reasonOf, StartupError } from './startup-error'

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

type Names = Pick<PortalConfig, 'pathOverrides' | 'extensions'>

/** Reads a `config.json` for the command line. A command that needs more or less than the portal gives its own schema. */
export async function readConfigFile(path: string): Promise<PortalConfig>
export async function readConfigFile<Config extends Names>(path: string, schema: z.ZodType<Config>): Promise<Config>
export async function readConfigFile(path: string, schema: z.ZodType<Names> = portalConfig): Promise<Names> {
  const lead = `The configuration ${path} cannot be used`
  const refuse = (reason: string): never => {
    throw new StartupError(`${lead}: ${reason}`)
  }
  const given = orRefuse(() => parseWithComments(readTextFile(path)), lead)
  const { data: config, error } = schema.safeParse(given)
  if (error) return refuse(describeIssues(error))
  const { api, EXTENSIONS } = await import('~contract')
  const unknown = [
    ...unknownKeys(given, config).map((key) => `${key}: Unknown key`),
    ...Object.keys(config.pathOverrides)
      .filter((name) => !Object.hasOwn(api, name))
      .map((name) => `pathOverrides.${name}: Unknown endpoint`),
    ...config.extensions
      .filter((name) => !EXTENSIONS.includes(name))
      .map((name) => `extensions: '${name}' is not one of ${EXTENSIONS.join(', ')}`),
  ]
  return unknown.length > 0 ? refuse(unknown.join('; ')) : config
}
