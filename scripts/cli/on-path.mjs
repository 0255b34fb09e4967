import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

/** The first of these programs that is on PATH or in one of the further folders. */
export function findProgram(names, furtherFolders = []) {
  const folders = [...(process.env.PATH ?? '').split(delimiter), ...furtherFolders]
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path))
}
