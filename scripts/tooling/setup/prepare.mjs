// npm runs this before it packs, when it installs from a git URL, and after a plain `npm install` in a checkout.
import { spawnSync } from 'node:child_process'

// The image installs its dependencies before it has the source.
if (!process.env.CLIENT_PORTAL_SKIP_PACKAGE_BUILD) {
  // The build's output goes to stderr, because `npm pack` prints the tarball's name on stdout.
  const { status } = spawnSync('npm run --silent build:package', { stdio: ['ignore', 2, 2], shell: true })
  process.exit(status ?? 1)
}
