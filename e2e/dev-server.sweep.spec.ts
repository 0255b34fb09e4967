import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { packagePath } from '~fake/package-path'
import { ControlClient } from '~workbench/protocol/client'
import { spawnWorkbench, temporaryFolder } from '~scripts/testing/serve'
import { expect, signIn, test } from './support'

const SOURCES = ['client', 'db', 'fake-api', 'scripts', 'seeds', 'package.json', 'tsconfig.json', 'vite.config.ts']

/** A copy of the checkout, whose files a test may save. */
function copyCheckout(root) {
  for (const name of SOURCES) cpSync(packagePath(name), join(root, name), { recursive: true })
  symlinkSync(packagePath('node_modules'), join(root, 'node_modules'), 'junction')
  return (path, from, to) => {
    const source = readFileSync(packagePath(path), 'utf8')
    expect(source).toContain(from)
    writeFileSync(join(root, path), source.replace(from, to))
  }
}

test('without a build, a saved page, handler, contract, seed or console takes effect by itself', async ({
  page,
  context,
  request,
}) => {
  test.slow()
  const folder = temporaryFolder()
  const save = copyCheckout(folder.path)
  const program = ['--import', 'tsx', join(folder.path, 'scripts/cli.ts')]
  // tsx takes the import aliases from the tsconfig of the working folder, which is not the copy's.
  const env = { TSX_TSCONFIG_PATH: join(folder.path, 'tsconfig.json') }
  const { portalUrl, apiUrl, stop } = await spawnWorkbench(join(folder.path, '.workbench'), [], program, env)
  try {
    await page.goto(portalUrl)
    await page.getByLabel('E-mail address').fill('kept@pension.example')
    save('client/src/ui/Button.tsx', '<AriaButton ', '<AriaButton data-saved ')
    await expect(page.locator('[data-saved]').first()).toBeVisible()
    await expect(page.getByLabel('E-mail address')).toHaveValue('kept@pension.example')

    // A file without components reloads every tab at once.
    const sandbox = await new ControlClient(apiUrl).createSandbox()
    const otherTab = await context.newPage()
    await otherTab.goto(sandbox.url({ to: '/login' }))
    await expect(otherTab.getByLabel('E-mail address')).toBeVisible()
    const hosts = [page, otherTab].map(
      async (tab) => (await (await tab.waitForResponse(/config\.json/)).json()).apiHost,
    )
    save('client/src/app/main.tsx', 'import ', '\nimport ')
    expect(await Promise.all(hosts)).toEqual([`${apiUrl}/s/default`, sandbox.config.apiHost])
    await otherTab.close()

    await signIn(page, 'client@pension.example')
    await expect(page).toHaveURL(`${portalUrl}/dashboard/acc-1001`)
    await page.goto('about:blank')

    const key = join(folder.path, '.workbench/signing-key.pem')
    for (const base of [portalUrl, `${apiUrl}/__workbench/console`])
      expect(await (await request.get(`${base}/@fs${key}`)).text()).not.toContain('PRIVATE KEY')

    const consolePage = await context.newPage()
    await consolePage.goto(`${apiUrl}/faults`)
    await expect(consolePage.getByRole('heading', { name: 'Faults and time' })).toBeVisible()
    save('fake-api/console/faults/FaultsPage.tsx', 'title="Faults and time"', 'title="Saved title"')
    await expect(consolePage.getByRole('heading', { name: 'Saved title' })).toBeVisible()

    let { idToken } = await sandbox.tokens('client@pension.example')
    const accounts = async (path = 'client-accounts') => {
      const url = `${sandbox.config.apiHost}/csp-accounts-api/v1/${path}`
      return (await request.get(url, { headers: { Authorization: idToken } })).text()
    }

    const handlers = 'fake-api/services/accounts/index.ts'
    save(handlers, 'listOwnAccounts:', 'listOwnAccounts: (')
    await expect(consolePage.getByText('The fake goes on with its last working code')).toBeVisible()
    expect(await accounts()).toContain('Pensioenfonds Waterlinie')
    save(handlers, 'listOwnAccounts:', "listOwnAccounts: () => [{ id: 'a', name: 'Saved handler' }], unused:")
    await expect.poll(accounts).toContain('Saved handler')
    await expect(consolePage.getByText('The fake goes on with its last working code')).toBeHidden()

    save(handlers, '', '')
    save('seeds/accounts.ts', 'Pensioenfonds Waterlinie', 'Saved seed')
    save('client/contract/accounts.ts', '/client-accounts`', '/saved-path`')
    await expect.poll(() => accounts('saved-path')).toContain('Pensioenfonds Waterlinie')
    await sandbox.reset()
    ;({ idToken } = await sandbox.tokens('client@pension.example'))
    expect(await accounts('saved-path')).toContain('Saved seed')

    save('db/schema/world.ts', 'subject:', 'saved: text(), subject:')
    await expect(consolePage.getByText("adds column mail.saved (text). Run 'npm run db:generate'.")).toBeVisible()

    // A problem that came and went while no console was open is not shown to the next one.
    await consolePage.goto('about:blank')
    save(handlers, 'listOwnAccounts:', 'listOwnAccounts: (')
    save('db/schema/world.ts', '', '')
    save(handlers, 'listOwnAccounts:', 'notWrittenYet:')
    await expect.poll(() => accounts('saved-path')).toContain('listOwnAccounts has no handler yet')
    await consolePage.goto(`${apiUrl}/fault`)
    await expect(consolePage.getByText("Did you mean '/faults'?")).toBeVisible()
    await expect(consolePage.getByText('The fake goes on with its last working code')).toBeHidden()
  } finally {
    expect(await stop('SIGINT')).toBe(0)
    folder.remove()
  }
})
