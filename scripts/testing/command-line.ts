import { execFile } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { packagePath } from '~fake/package-path'

/** The bundle is what the package ships, and starts several times faster. Each test run makes it anew. */
export const BUNDLE = ['dist/cli.js']

/** Runs the command line to its end. */
export function runCommand(args, env = {}, timeout = 50_000) {
  // Playwright sets FORCE_COLOR, about which Node warns on stderr wherever NO_COLOR is set too.
  const options = { cwd: packagePath(''), env: { ...process.env, FORCE_COLOR: undefined, ...env }, timeout }
  return new Promise((resolve) => {
    execFile(process.execPath, [...BUNDLE, ...args], options, (error, stdout, stderr) =>
      resolve({ code: error ? error.code : 0, stdout, stderr }),
    )
  })
}

export function writeConfig(folder, contents) {
  const path = join(folder, 'given-config.json')
  writeFileSync(path, typeof contents === 'string' ? contents : JSON.stringify(contents))
  return path
}
