// Plain JavaScript, because it runs before anything is installed.
import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'

const root = new URL('../..', import.meta.url)
const stamp = new URL('node_modules/.installed-lockfile', root)
const lockfileHash = createHash('sha256')
  .update(readFileSync(new URL('package-lock.json', root)))
  .digest('hex')

if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== lockfileHash) {
  console.log('Installing dependencies. SQLite may need a minute or two to compile.')
  const { status } = spawnSync('npm install --include=dev --no-save', {
    cwd: root,
    stdio: 'inherit',
    shell: true,
    // Where SQLite's binary cannot be downloaded, these flags shorten its compilation by minutes.
    env: { JOBS: 'max', CFLAGS: '-O1', CXXFLAGS: '-O1', ...process.env, CLIENT_PORTAL_SKIP_PACKAGE_BUILD: '1' },
  })
  if (status !== 0) process.exit(status ?? 1)
  writeFileSync(stamp, lockfileHash)
}
