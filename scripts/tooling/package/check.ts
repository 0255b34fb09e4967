// Installs the package outside the checkout and runs it there. It takes minutes, so it is no part of `npm test`.
import { execFileSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { packagePath } from '~fake/package-path'
import { scratchFolder } from '../bench/servers'
import { install, verify } from './installed'

const cwd = packagePath('')

function tarball(): string {
  const folder = scratchFolder()
  execFileSync('npm', ['pack', '--silent', '--pack-destination', folder], { cwd, stdio: 'inherit' })
  return join(folder, ...readdirSync(folder))
}

/** The last commit, without what is not yet committed. */
function gitUrl(): string {
  return `git+${pathToFileURL(cwd).href}#${execFileSync('git', ['rev-parse', 'HEAD'], { cwd, encoding: 'utf8' }).trim()}`
}

const SOURCES = new Map([
  ['tarball', tarball],
  ['git', gitUrl],
])

const asked = process.argv.slice(2)
if (asked.some((name) => !SOURCES.has(name))) {
  console.error(`Choose from: ${[...SOURCES.keys()].join(', ')}.`)
  process.exit(1)
}
for (const [name, source] of SOURCES) {
  if (asked.length > 0 && !asked.includes(name)) continue
  const folder = scratchFolder()
  install(folder, source())
  await verify(folder)
  console.log(`Installed from ${name}, the package works.`)
}
