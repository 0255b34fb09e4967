import { readdirSync, statSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { foldText } from '~shared/text'
import { packagePath } from '~fake/package-path'
import { filesIn, loadScenarios } from '~workbench/tools/scenarios/library'
import { StartupError } from '../startup-error'

export interface PlannedScenario {
  id: string
  title: string
  tags: string[]
  path: string
}

export interface Plan {
  folders: string[]
  scenarios: PlannedScenario[]
}

function foldersFrom(folder: string): string[] {
  const below = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && !/^(\.|node_modules$)/.test(entry.name))
    .map(({ name }) => join(folder, name))
  return [folder, ...below.sort().flatMap(foldersFrom)]
}

function filesAt(given: string): [id: string, path: string][] {
  const path = resolve(given)
  const stats = statSync(path, { throwIfNoEntry: false })
  if (!stats) throw new StartupError(`There is no folder or file ${given}.`)
  const files = stats.isDirectory()
    ? foldersFrom(path).flatMap(filesIn)
    : filesIn(dirname(path)).filter(([, other]) => other === path)
  if (files.length === 0)
    throw new StartupError(`${given} is no scenario file and holds none. Their names end in .yaml.`)
  return files
}

const tagKey = (tag: string): string => foldText(tag).replace(/^@/, '').replace(/[ _]/g, '-')

/** The scenarios at those paths, or else the built-in ones, that have one of the wanted tags. */
export function planScenarios(paths: string[], wantedTags: string[]): Plan {
  const files = (paths.length > 0 ? paths : [packagePath('seeds/scenarios')]).flatMap(filesAt)
  const folders = [...new Set(files.map(([, path]) => dirname(path)))]
  // A workbench knows a scenario by its file's name alone, and takes the last of that name.
  const used = new Map(folders.flatMap(filesIn))
  for (const [id, path] of files)
    if (used.get(id) !== path) throw new StartupError(`${path} and ${used.get(id)} have the same name. Rename one.`)

  const readable = new Map(loadScenarios(folders).scenarios.map((scenario) => [scenario.id, scenario]))
  const wanted = wantedTags.map(tagKey)
  const known = new Set([...new Map(files).keys()].flatMap((id) => readable.get(id)?.tags ?? []).map(tagKey))
  const unknown = wanted.find((tag) => !known.has(tag))
  if (unknown !== undefined)
    throw new StartupError(
      `No scenario has the tag '${unknown}'. Their tags are: ${[...known].sort().join(', ') || 'none'}.`,
    )

  const scenarios = [...new Map(files)].flatMap(([id, path]) => {
    const scenario = readable.get(id)
    const { tags = [] } = scenario ?? {}
    // A file that cannot be read may have any tag, so it always runs, and fails with its reason.
    const isWanted = !scenario || wanted.length === 0 || tags.some((tag) => wanted.includes(tagKey(tag)))
    return isWanted ? { id, path, tags, title: scenario ? `${id}: ${scenario.title}` : id } : []
  })
  return { folders, scenarios }
}
