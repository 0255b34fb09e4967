import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, mkdirSync, writeFileSync } from 'node:fs'
import { freePort } from '~scripts/cli/servers/free-port'
import { runCommand, writeConfig } from '~scripts/testing/command-line'
import { temporaryFolder } from '~scripts/testing/serve'
import { findNginx } from '../../scripts/tooling/setup/find-nginx.mjs'
import { expect, test as base } from './index'

/** The production build behind nginx, with the test's sandbox standing in for the real hosts on another origin. */
export const test = base.extend({
  deploy: async ({ sandbox }, provide) => {
    const folder = temporaryFolder()
    // Started as root, nginx reads as another user.
    chmodSync(folder.path, 0o755)
    let nginx, exited
    await provide(async ({ config = {}, content = {} } = {}) => {
      const listen = `127.0.0.1:${await freePort()}`
      const [prefix, contentFolder] = [`${folder.path}/the site`, `${folder.path}/content`]
      mkdirSync(contentFolder)
      for (const [name, contents] of Object.entries(content)) writeFileSync(`${contentFolder}/${name}`, contents)
      const file = writeConfig(folder.path, { ...sandbox.config, ...config })
      const flags = ['--config', file, '--content', contentFolder, '--out', prefix, '--listen', listen]
      expect(await runCommand(['site', ...flags])).toMatchObject({ code: 0, stderr: '' })
      nginx = spawn(findNginx(), ['-p', prefix, '-c', 'nginx.conf'], { stdio: 'inherit' })
      exited = once(nginx, 'exit')
      await expect(() => fetch(`http://${listen}`)).toPass({ timeout: 15_000 })
      return `http://${listen}`
    })
    nginx?.kill()
    await exited
    folder.remove()
  },

  site: async ({ deploy }, provide) => provide(await deploy()),

  /** What the Content-Security-Policy has blocked so far. */
  violations: async ({ page }, provide) => {
    const violations = []
    await page.exposeFunction('reportViolation', (text) => violations.push(text))
    await page.addInitScript(() =>
      addEventListener('securitypolicyviolation', (event) =>
        window.reportViolation(`${event.effectiveDirective} ${event.blockedURI}`),
      ),
    )
    await provide(violations)
  },
})
