// Plain JavaScript, because it runs before anything is installed.
import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'

const root = new URL('../../..', import.meta.url)
const stamp = new URL('node_modules/.installed-lockfile', root)
const lockfileHash = createHash('sha256')
  .update(readFileSync(new URL('package-lock.json', root)))
  .digest('hex')

if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== lockfileHash) {
  console.log('Installing dependencies.')
  // Only SQLite needs its install script. install-sqlite.mjs runs that, so other work can go on meanwhile.
  const { status } = spawnSync('npm install --include=dev --no-save --ignore-scripts', {
    cwd: root,
    stdio: 'inherit',
    shell: true,
  })
  if (status !== 0) process.exit(status ?? 1)
  writeFileSync(stamp, lockfileHash)
}
