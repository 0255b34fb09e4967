import { readdirSync, statSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { describeIssues } from '~shared/issues'
import { didYouMean } from '~shared/similar-name'
import { foldText } from '~shared/text'
import { packagePath } from '~fake/package-path'
import { ApiError, badRequest, notFound } from '~fake/world/errors'
import { inAnySpelling } from '~workbench/protocol/any-spelling'
import { PAGE_SCENARIOS } from '../page-states/pages'
import { withBodyFiles } from './body-files'
import { PLAIN_WORDING } from '~workbench/protocol/scenario/fields'
import { readYaml } from '~workbench/protocol/scenario/read-yaml'
import { type Scenario, scenarioFile } from '~workbench/protocol/scenario/schema'
import { linesOf } from './lines'
import { readTextFile } from './text-file'

export const MAX_FILE_BYTES = 256 * 1024

const writtenScenario = inAnySpelling(scenarioFile)

const idOf = (name: string): string => name.replace(/\.ya?ml$/i, '')

export function filesIn(folder: string): [id: string, path: string][] {
  const stats = statSync(folder, { throwIfNoEntry: false })
  if (!stats) throw notFound(`The scenario folder ${folder} was`)
  if (!stats.isDirectory()) throw badRequest(`${folder} is a file. Name the folder that holds it.`)
  return readdirSync(folder)
    .filter((name) => /^[^.].*\.ya?ml$/i.test(name))
    .sort()
    .map((name) => [idOf(name), join(folder, name)])
}

/** Id to path. Files are read afresh each time, so that an edit needs no restart. A user's file replaces ours. */
function scenarioPaths(folders: string[] = []): { paths: Map<string, string>; problems: string[] } {
  const problems: string[] = []
  const files = [packagePath('seeds/scenarios'), ...folders].flatMap((folder) => {
    try {
      return filesIn(folder)
    } catch (error) {
      problems.push((error as Error).message)
      return []
    }
  })
  return { paths: new Map(files), problems }
}

/** To YAML, a key with nothing after it is null. */
function withoutEmptyKeys(contents: unknown): Record<string, unknown> {
  if (typeof contents !== 'object' || contents === null || Array.isArray(contents))
    throw new Error("Expected fields such as 'title: …', each on a line of its own")
  return Object.fromEntries(Object.entries(contents).filter(([, value]) => value !== null))
}

function readScenario(id: string, path: string, readsBodyFiles: boolean): Scenario {
  const file = basename(path)
  try {
    if (statSync(path).size > MAX_FILE_BYTES) throw new Error(`A scenario is at most ${MAX_FILE_BYTES / 1024} kB`)
    const source = readTextFile(path)
    const contents = withBodyFiles(withoutEmptyKeys(readYaml(source)), dirname(path), readsBodyFiles)
    const result = writtenScenario.safeParse(contents, PLAIN_WORDING)
    if (!result.success)
      throw new Error(`${describeIssues(result.error)} (line ${linesOf(source)(result.error.issues[0]?.path ?? [])})`)
    return { id, file, ...result.data }
  } catch (error) {
    // The YAML parser goes on to quote the source.
    const reason = (error as Error).message.replace(/:?\n[^]*/, '')
    throw badRequest(
      `${file}: ${reason.replace(/^Unresolved alias.*: (.*)/, 'Put quotes around the text that starts with *$1')}`,
    )
  }
}

function withLines(scenario: Scenario, path: string): Scenario {
  const lineOf = linesOf(readTextFile(path))
  const lines = (['steps', 'expect'] as const).flatMap((list) =>
    scenario[list].map((_step, index) => lineOf([list, index])),
  )
  return { ...scenario, lines }
}

/** The file's name will do for the id, in any letter case. */
export function loadScenario(given: string, folders?: string[]): Scenario {
  const { paths, problems } = scenarioPaths(folders)
  const [id, path] =
    [...paths].find(([known]) => known === given) ??
    [...paths].find(([known]) => foldText(known) === foldText(idOf(given))) ??
    []
  if (id && path) return withLines(readScenario(id, path, true), path)
  const pageState = PAGE_SCENARIOS.get(foldText(given))
  if (pageState) return pageState
  const advice =
    problems[0] ??
    didYouMean(given, [...paths.keys(), ...PAGE_SCENARIOS.keys()]) ??
    "The console and 'client-portal scenarios' list them."
  throw new ApiError(404, `There is no scenario '${given}'. ${advice}`)
}

/** Throws for a folder that is not there, which at a start is a mistake in the command. */
export function scenarioIdsIn(folders: string[]): string[] {
  return folders.flatMap(filesIn).map(([id]) => id)
}

/** One wrong file or lost folder does not hide the others. Replies that lie in files are left out. */
export function loadScenarios(folders?: string[]): { scenarios: Scenario[]; problems: string[] } {
  const scenarios: Scenario[] = []
  const { paths, problems } = scenarioPaths(folders)
  for (const [id, path] of paths) {
    try {
      const scenario = readScenario(id, path, false)
      const sameArea = scenarios.find(({ area }) => foldText(area) === foldText(scenario.area))
      scenarios.push({ ...scenario, area: sameArea?.area ?? scenario.area })
    } catch (error) {
      problems.push((error as Error).message)
    }
  }
  return { scenarios, problems }
}
