import { readdirSync, readFileSync, statSync } from 'node:fs'
import { basename, extname, join } from 'node:path'
import { parse } from 'yaml'
import { describeIssues } from '../../../client/contract/issues'
import { packagePath } from '../../../db/package-path'
import { ApiError, badRequest, found } from '../../errors'
import { type Scenario, scenarioFile } from './schema'

const MAX_FILE_BYTES = 256 * 1024

function filesIn(folder: string): [id: string, path: string][] {
  const names = statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(folder) : undefined
  return found(names, `The scenario folder ${folder} was`)
    .filter((name) => /^[^.].*\.ya?ml$/i.test(name))
    .sort()
    .map((name) => [basename(name, extname(name)), join(folder, name)])
}

/** Id to path. Files are read afresh each time, so that an edit needs no restart. A user's file replaces ours. */
export function scenarioPaths(folders: string[] = []): Map<string, string> {
  return new Map([packagePath('seeds/scenarios'), ...folders].flatMap(filesIn))
}

function readScenario(id: string, path: string): Scenario {
  const file = basename(path)
  try {
    if (statSync(path).size > MAX_FILE_BYTES) throw new Error(`A scenario is at most ${MAX_FILE_BYTES / 1024} kB`)
    const result = scenarioFile.safeParse(parse(readFileSync(path, 'utf8')))
    if (!result.success) throw new Error(describeIssues(result.error))
    return { id, file, ...result.data }
  } catch (error) {
    // The YAML parser goes on to quote the source.
    throw badRequest(`${file}: ${(error as Error).message.replace(/:?\n[^]*/, '')}`)
  }
}

export function loadScenario(id: string, folders?: string[]): Scenario {
  const path = scenarioPaths(folders).get(id)
  if (!path)
    throw new ApiError(404, `There is no scenario '${id}'. The console and 'client-portal scenarios' list them.`)
  return readScenario(id, path)
}

/** Throws for the first wrong file. */
export function checkFolders(folders: string[]): void {
  for (const [id, path] of folders.flatMap(filesIn)) readScenario(id, path)
}

/** One wrong file does not hide the others. */
export function loadScenarios(folders?: string[]): { scenarios: Scenario[]; problems: string[] } {
  const scenarios = []
  const problems = []
  for (const [id, path] of scenarioPaths(folders)) {
    try {
      scenarios.push(readScenario(id, path))
    } catch (error) {
      problems.push((error as Error).message)
    }
  }
  return { scenarios, problems }
}
