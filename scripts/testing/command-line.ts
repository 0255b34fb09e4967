import { execFile } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { packagePath } from '../../db/package-path'

/** Runs a script of this package to its end. */
export function runScript(script, args, env = {}) {
  const loader = script.endsWith('.ts') ? ['--import', 'tsx'] : []
  const options = { cwd: packagePath(''), env: { ...process.env, ...env }, timeout: 50_000 }
  return new Promise((resolve) => {
    execFile(process.execPath, [...loader, script, ...args], options, (error, stdout, stderr) =>
      resolve({ code: error ? error.code : 0, stdout, stderr }),
    )
  })
}

export function writeConfig(folder, contents) {
  const path = join(folder, 'given-config.json')
  writeFileSync(path, typeof contents === 'string' ? contents : JSON.stringify(contents))
  return path
}
