import { execSync } from 'node:child_process'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { packagePath } from '~fake/package-path'
import { median } from './result'
import { scratchFolder, type Server, startServer, using } from './servers'

const PEERS = { 'json-server': '0.17.4', '@mockoon/cli': '9.9.0', autocannon: '9.0.0' }
const FOLDER = packagePath('node_modules/.cache/client-portal-bench')

export const PEER_VERSIONS = Object.entries(PEERS).map(([name, version]) => `${name} ${version}`)

/** Installs the peers the first time that one is needed. They are not dependencies of this package. */
export function peerRequire(): NodeJS.Require {
  const stamp = join(FOLDER, 'installed.json')
  const manifest = JSON.stringify({ private: true, dependencies: PEERS })
  if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== manifest) {
    console.error(`Installing ${PEER_VERSIONS.join(', ')}`)
    mkdirSync(FOLDER, { recursive: true })
    writeFileSync(join(FOLDER, 'package.json'), manifest)
    execSync('npm install --prefix . --ignore-scripts --no-audit --no-fund', { cwd: FOLDER, stdio: ['ignore', 2, 2] })
    writeFileSync(stamp, manifest)
  }
  return createRequire(stamp)
}

function dataFile(contents: object): string {
  const path = join(scratchFolder(), 'data.json')
  writeFileSync(path, JSON.stringify(contents))
  return path
}

export function startJsonServer(documents: object[]): Promise<Server> {
  const script = peerRequire().resolve('json-server/lib/cli/bin.js')
  const file = dataFile({ documents })
  return startServer((port) => [script, file, '--quiet', '--host', '127.0.0.1', '--port', port], '/documents?_limit=1')
}

interface MockoonBuilders {
  BuildEnvironment: (options: object) => object
  BuildDatabucket: (bucket: object) => { id: string }
  BuildCRUDRoute: (withResponse: boolean, options: object) => { uuid: string }
}

export function startMockoon(documents: object[]): Promise<Server> {
  const builders = peerRequire()('@mockoon/commons') as MockoonBuilders
  // Indented, because Mockoon would read `}}` as a template's end.
  const bucket = builders.BuildDatabucket({ name: 'documents', value: JSON.stringify(documents, null, 1) })
  const route = builders.BuildCRUDRoute(true, { endpoint: 'documents', databucketID: bucket.id })
  const file = dataFile({
    ...builders.BuildEnvironment({ hasContentTypeHeader: true }),
    data: [bucket],
    routes: [route],
    rootChildren: [{ type: 'route', uuid: route.uuid }],
  })
  const script = join(FOLDER, 'node_modules/@mockoon/cli/bin/run.js')
  const flags = ['--disable-log-to-file', '--disable-admin-api', '--hostname', '127.0.0.1']
  return startServer((port) => [script, 'start', '--data', file, '--port', port, ...flags], '/documents?limit=1')
}

/** Its best case, with one row: the median of so many starts, after one that is not counted. */
export async function mockoonStartMs(starts = 3, between?: () => Promise<unknown>): Promise<number> {
  const samples = []
  for (let round = 0; round <= starts; round++) {
    samples.push(await using(startMockoon([{ id: 1 }]), ({ startMs }) => Promise.resolve(startMs)))
    if (round < starts) await between?.()
  }
  return median(samples.slice(1))
}
