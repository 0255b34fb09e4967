import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import { packagePath } from '~fake/package-path'
import { ControlClient } from '~workbench/protocol/client'
import { freePort } from '~scripts/cli/servers/free-port'

export interface Server {
  url: string
  /** From spawning the process to its first good reply. */
  startMs: number
  residentMegabytes: () => Promise<number>
  stop: () => Promise<void>
}

const POLL_MS = 5
const GIVE_UP_MS = 120_000

/** A new folder, which goes when this process ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'client-portal-'))
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }))
  return folder
}

async function answers(url: string): Promise<boolean> {
  const response = await fetch(url).catch(() => undefined)
  await response?.arrayBuffer()
  return response?.ok ?? false
}

/** Ours and the peers start in the same way: `node SCRIPT`, on a free loopback port. */
export async function startServer(args: (port: string) => string[], readyPath: string): Promise<Server> {
  const port = String(await freePort())
  const url = `http://127.0.0.1:${port}`
  const start = performance.now()
  const child = spawn(process.execPath, args(port), { stdio: ['ignore', 'ignore', 'inherit'] })
  const exited = once(child, 'exit')
  const kill = (): void => void child.kill('SIGKILL')
  process.prependListener('exit', kill)
  while (!(await answers(url + readyPath))) {
    if (child.exitCode !== null || performance.now() - start > GIVE_UP_MS)
      throw new Error(`It did not start: node ${args(port).join(' ')}`)
    await sleep(POLL_MS)
  }
  return {
    url,
    startMs: performance.now() - start,
    residentMegabytes: async () => {
      const { stdout } = await promisify(execFile)('ps', ['-o', 'rss=', '-p', String(child.pid)])
      return (Number(stdout) * 1024) / 1e6
    },
    stop: async () => {
      child.kill()
      await exited
      process.off('exit', kill)
    },
  }
}

export interface Fake extends Server {
  control: ControlClient
  dataDir: string
}

/** The bundle that the package ships. */
export async function startFake(dataDir = scratchFolder(), nodeFlags: string[] = []): Promise<Fake> {
  const cli = packagePath('dist/cli.js')
  const server = await startServer(
    (port) => [...nodeFlags, cli, 'serve', '--built', '--port', '0', '--api-port', port, '--data-dir', dataDir],
    '/__workbench/v1/health',
  )
  return { ...server, dataDir, control: new ControlClient(server.url) }
}

export async function using<Running extends Server, Value>(
  starting: Promise<Running>,
  work: (server: Running) => Promise<Value>,
): Promise<Value> {
  const server = await starting
  try {
    return await work(server)
  } finally {
    await server.stop()
  }
}
