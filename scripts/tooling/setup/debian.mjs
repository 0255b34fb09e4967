import { spawnSync } from 'node:child_process'

/** Installs a Debian package where that needs no password, and says whether it did. */
export function installDebianPackage(name) {
  if (process.getuid?.() !== 0) return false
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } }
  spawnSync('apt-get', ['update', '-qq'], options)
  return spawnSync('apt-get', ['install', '-y', '-qq', '--no-install-recommends', name], options).status === 0
}
