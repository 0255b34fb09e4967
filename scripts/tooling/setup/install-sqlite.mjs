import { spawnSync } from 'node:child_process'
import Sqlite from 'better-sqlite3'

/** False when the binary is missing, or was made for another version of Node. */
function sqliteOpens() {
  try {
    new Sqlite(':memory:').close()
    return true
  } catch {
    return false
  }
}

if (!sqliteOpens()) {
  console.log('Installing SQLite. It may need a minute or two to compile.')
  const { status } = spawnSync('npm rebuild better-sqlite3', {
    stdio: 'inherit',
    shell: true,
    // Where SQLite's binary cannot be downloaded, these flags shorten its compilation by minutes.
    env: { JOBS: 'max', CFLAGS: '-O1', CXXFLAGS: '-O1', ...process.env },
  })
  process.exit(status ?? 1)
}
