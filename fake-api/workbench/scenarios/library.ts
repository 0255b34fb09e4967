import { readdirSync, readFileSync, statSync } from 'node:fs'
import { basename, extname, join } from 'node:path'
import { parse } from 'yaml'
import { describeIssues } from '../../../client/contract/issues'
import { packagePath } from '../../../db/package-path'
import { badRequest, found } from '../../errors'
import { type Scenario, scenarioFile } from './schema'

const MAX_FILE_BYTES = 256 * 1024

/** Id to path. Files are read afresh each time, so that an edit needs no restart. A user's file replaces ours. */
export function scenarioPaths(folders: string[] = []): Map<string, string> {
  const paths = [packagePath('seeds/scenarios'), ...folders].flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => /^[^.].*\.ya?ml$/i.test(name))
      .sort()
      .map((name) => join(folder, name)),
  )
  return new Map(paths.map((path) => [basename(path, extname(path)), path]))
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
  return readScenario(id, found(scenarioPaths(folders).get(id), `Scenario ${id}`))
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
