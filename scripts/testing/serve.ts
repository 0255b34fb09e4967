import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { packagePath } from '~fake/package-path'
import { BUNDLE } from './command-line'

export function temporaryFolder() {
  const path = mkdtempSync(join(tmpdir(), 'workbench-test-'))
  return { path, remove: () => rmSync(path, { recursive: true, force: true }) }
}

/** Runs the command line as its own process, on free ports, and waits until it prints its addresses. */
export async function spawnWorkbench(dataDir, flags = ['--built'], program = BUNDLE, env = {}) {
  const args = [...program, 'serve', '--port', '0', '--api-port', '0', '--data-dir', dataDir, ...flags]
  const child = spawn(process.execPath, args, {
    cwd: packagePath(''),
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  const exited = once(child, 'exit')
  let output = ''
  const [portalUrl, apiUrl, startUrl] = await new Promise<string[]>((resolve, reject) => {
    child.stdout.on('data', (chunk) => {
      output += chunk
      // Anything in JSON is a logged server error.
      if (String(chunk).startsWith('{')) process.stderr.write(chunk)
      if (/Sign in as|The fake is not running/.test(output)) resolve(output.match(/http:[^\s)]+/g))
    })
    exited.then(() => reject(new Error(`The workbench did not start: ${output}`)))
  })
  const stop = async (signal = 'SIGTERM') => {
    child.kill(signal)
    return (await exited)[0]
  }
  return { portalUrl, apiUrl, startUrl, output, stop }
}
