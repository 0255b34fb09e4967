import { TOTP } from 'otpauth'
import { poolClient } from '~fake/identity/testing/pool-client'
import { expect, expectAccessible, file, notice, PASSWORD, settled, signIn, test } from './support'

const CLIENT = 'client@pension.example'
const ADMIN = 'admin@assetmanager.example'
const SEND = '/send-document/acc-1001'

const button = (page, name) => page.getByRole('button', { name, exact: true })
const heading = (page, name) => page.getByRole('heading', { name, exact: true })

async function chooseFromUserMenu(page, name) {
  await page.getByRole('button', { name: /user menu/ }).click()
  await page.getByRole('menuitem', { name, exact: true }).click()
}

/** What a phone would show, for the key that is on the screen. */
async function codeOfKeyIn(scope) {
  return new TOTP({ secret: (await scope.locator('code').textContent()).replaceAll(' ', '') }).generate()
}

async function typeCode(page, code) {
  await page.getByLabel('Code', { exact: true }).fill(code)
  await page.keyboard.press('Enter')
}

async function signInAtCompany(page) {
  await button(page, 'Use single sign-on').click()
  await page.getByLabel('Company e-mail').fill(ADMIN)
  await page.getByLabel('Company password').fill(PASSWORD)
  await button(page, 'Continue').click()
}

const statusesOf = async (sandbox, name) =>
  (await sandbox.journal()).filter(({ endpoint }) => endpoint === name).map(({ status }) => status)

test('a required app is set up by QR code, and a remembered device skips its code until it is forgotten @sweep', async ({
  page,
  sandbox,
  openPortal,
}) => {
  test.slow()
  await sandbox.setPool({ mfa: 'required', rememberDevices: true, rotateRefreshTokens: true })
  await openPortal({ to: '/two-step-verification/acc-1001' })
  await signIn(page, CLIENT)
  await expect(page.getByRole('img', { name: /QR code/ })).toBeVisible()
  await expectAccessible(page)
  await typeCode(page, await codeOfKeyIn(page))
  await expect(heading(page, 'Remember this device?')).toBeFocused()
  await expectAccessible(page)
  await button(page, 'Remember this device').click()
  await expect(page.getByText('This device', { exact: true })).toBeVisible()
  await expect(button(page, 'Turn off: Authenticator app')).toHaveCount(0)

  await chooseFromUserMenu(page, 'Sign out')
  await page.goto('/two-step-verification/acc-1001')
  await signIn(page, CLIENT)
  await expect(page.getByText('This device', { exact: true })).toBeVisible()
  await sandbox.advanceClock(7200)
  await page.getByRole('button', { name: /^Forget Chrome/ }).click()
  await button(page, 'Forget').click()
  await expect(page.getByText('No device is remembered')).toBeVisible()
  expect(await statusesOf(sandbox, 'GetTokensFromRefreshToken')).toEqual([200])

  await chooseFromUserMenu(page, 'Sign out')
  await sandbox.changeData([{ delete: 'devices' }])
  await signIn(page, CLIENT)
  await expect(heading(page, 'Enter your code')).toBeVisible()
})

test('optional methods are set up in the settings, and one is chosen at sign-in @sweep', async ({
  page,
  sandbox,
  openPortal,
}) => {
  await sandbox.setPool({ mfa: 'optional' })
  await openPortal({ as: 'none@prospect.example' })
  await chooseFromUserMenu(page, 'Two-step verification')
  await button(page, 'Set up: Authenticator app').click()
  await expect(page.getByRole('img', { name: /QR code/ })).toBeVisible()
  await expectAccessible(page)
  await typeCode(page, await codeOfKeyIn(page.getByRole('dialog')))
  await button(page, 'Turn on: Text message').click()
  await button(page, 'Turn on: E-mail').click()
  await button(page, 'Turn off: E-mail').click()
  await button(page, 'Turn off').click()
  await expect(notice(page, 'E-mail is turned off.')).toBeVisible()
  await expectAccessible(page)

  await chooseFromUserMenu(page, 'Sign out')
  await signIn(page, 'none@prospect.example')
  await expect(page.getByRole('main').getByRole('button')).toHaveText([
    'Authenticator app',
    'Text message',
    'Back to sign in',
  ])
  await expectAccessible(page)
  await button(page, 'Text message').click()
  await expect(page.getByLabel('Code', { exact: true })).toBeFocused()
  await expectAccessible(page)
  const [code] = /\b\d{6}\b/.exec((await sandbox.mail())[0].text)
  await typeCode(page, `${code.slice(0, 3)} ${code.slice(3)}.`)
  await expect(page).toHaveURL('/no-clients')
})

test('three tabs that refresh at once spend a rotating token once @sweep', async ({
  page,
  context,
  sandbox,
  openPortal,
}) => {
  await sandbox.setPool({ rotateRefreshTokens: true })
  await openPortal({ as: 'multi@consultant.example', to: '/select-client' })
  // A late call of this page would start a refresh, which the next load would cut off.
  await page.goto('about:blank')
  await sandbox.advanceClock(7200)
  await sandbox.addFault({ match: { endpoint: 'GetTokensFromRefreshToken' }, effect: { kind: 'delay', ms: 500 } })
  const tabs = [page, await context.newPage(), await context.newPage()]
  await Promise.all(tabs.map((tab) => tab.goto('/select-client')))
  for (const tab of tabs) await expect(tab.getByRole('rowheader')).toHaveCount(4)
  expect((await statusesOf(sandbox, 'GetTokensFromRefreshToken')).filter((status) => status === 200)).toHaveLength(1)
})

test('single sign-on keeps a rotated token, survives Back, and carries a warning and a reset through its sign-out @sweep', async ({
  page,
  sandbox,
  openPortal,
}) => {
  test.slow()
  await sandbox.setPool({ mfa: 'required', rotateRefreshTokens: true })
  await openPortal()
  await signInAtCompany(page)
  await expect(page).toHaveURL('/admin')
  await settled(page)
  await page.goBack()
  await expect.poll(() => statusesOf(sandbox, 'ssoAuthorize')).toEqual([302, 302, 200])
  await expect(page).toHaveURL('/admin')
  for (const hours of [2, 4]) {
    await settled(page)
    await page.goto('about:blank')
    await sandbox.advanceClock(hours * 3600)
    await page.goto('/change-password')
    await expect(page.getByText('managed by your company account')).toBeVisible()
  }

  await sandbox.addFault({ match: { endpoint: 'GlobalSignOut' }, effect: { kind: 'status', status: 503 } })
  await Promise.all([page.waitForEvent('load'), chooseFromUserMenu(page, 'End sessions on all devices')])
  await expect(notice(page, 'other devices could not be signed out')).toBeVisible()

  await signInAtCompany(page)
  await expect(page).toHaveURL('/admin')
  await page.goto('/forgot-password')
  await Promise.all([page.waitForEvent('load'), button(page, 'Send code').click()])
  await expect(heading(page, 'Reset your password')).toBeVisible()
  expect(await statusesOf(sandbox, 'ssoLogout')).toHaveLength(2)
})

test("a client who comes in by the pool's own form is held to the 90 days @sweep", async ({
  page,
  sandbox,
  openPortal,
}) => {
  await sandbox.overrideConfig({ identity: { ...sandbox.config.identity, ssoProvider: undefined } })
  await openPortal()
  await button(page, 'Use single sign-on').click()
  await expect(heading(page, 'User pool sign-in')).toBeVisible()
  await expectAccessible(page)
  await page.getByLabel('E-mail').fill('expired@pension.example')
  await page.getByLabel('Password').fill(PASSWORD)
  await button(page, 'Continue').click()
  await expect(page).toHaveURL('/force-reset')
})

test('the idle limit warns, is shared by the tabs, waits for an upload, and keeps the form @sweep', async ({
  page,
  context,
  sandbox,
  openPortal,
}) => {
  await sandbox.overrideConfig({ idleLimitMinutes: 15 })
  await sandbox.addFault({ match: { endpoint: 'PutObject' }, effect: { kind: 'hang' } })
  await openPortal({ as: CLIENT, to: SEND })
  await page.getByLabel('Title').fill('Board minutes')
  const other = await context.newPage()
  await other.goto('/security')
  await settled(other)
  // Only the time of day moves, so the upload's own time limit does not pass.
  let now = Date.now()
  const pass = (minutes) => context.clock.setSystemTime((now += minutes * 60_000))
  const warning = (tab) => tab.getByRole('alertdialog', { name: 'Are you still there?' })
  await pass(14.1)
  await expect(warning(page)).toBeVisible()
  await expectAccessible(page)
  await button(other, 'Stay signed in').click()
  await expect(warning(page)).toBeHidden()

  await page.locator('input[type=file]').setInputFiles(file('Minutes.pdf'))
  await expect.poll(() => statusesOf(sandbox, 'generateLinks')).toEqual([200])
  await expect(button(page, 'Cancel upload')).toBeVisible()
  const activeAt = () =>
    page.evaluate(() => Number(Object.entries(localStorage).find(([key]) => key.includes('active-at'))[1]))
  for (const minutes of [10, 10]) {
    await pass(minutes)
    await expect.poll(activeAt).toBeGreaterThanOrEqual(now)
  }
  await button(page, 'Cancel upload').click()

  await pass(20)
  await expect(page.getByText('You were signed out because you were not active')).toBeVisible()
  await expect(button(other, /user menu/)).toHaveCount(0)
  await signIn(page, CLIENT)
  await expect(page.getByLabel('Title')).toHaveValue('Board minutes')
})

test('a sign-in that ends in another tab leaves the form and its file to the same user, and to no other @sweep', async ({
  page,
  context,
  sandbox,
  openPortal,
}) => {
  test.slow()
  await openPortal({ as: CLIENT, to: SEND })
  await page.getByLabel('Title').fill('Board minutes')
  await page.locator('input[type=file]').setInputFiles(file('Minutes.pdf'))
  await expect(page.getByText('Uploaded successfully')).toBeVisible()
  async function endSignIn() {
    await sandbox.changeData([{ update: 'sign_ins', set: { revoked: true } }])
    await sandbox.advanceClock(7200)
    const other = await context.newPage()
    await other.goto('/select-client')
    await expect(page.getByText('Your session has ended')).toBeVisible()
    await other.close()
  }
  await endSignIn()
  await signIn(page, CLIENT)
  await expect(page.getByLabel('Title')).toHaveValue('Board minutes')
  await expect(page.getByText('Minutes.pdf', { exact: true })).toBeVisible()
  await button(page, 'Submit').click()
  await expect(heading(page, 'Board minutes')).toBeVisible()

  await page.goto(SEND)
  await page.getByLabel('Title').fill('Private note')
  await endSignIn()
  await signIn(page, 'financial@pension.example')
  await expect(page).toHaveURL('/dashboard/acc-1001')
  expect(await page.evaluate(() => JSON.stringify([sessionStorage, localStorage]))).not.toMatch(
    /Private note|send-document/,
  )
})

test("the page that was asked for outlasts the disclaimer and the code mail's link @sweep", async ({
  page,
  context,
  sandbox,
  openPortal,
}) => {
  await openPortal({ to: '/select-client?search=water' })
  await page.getByRole('link', { name: 'Disclaimer' }).click()
  await page.getByRole('banner').getByRole('link').click()
  await page.getByRole('link', { name: 'Forgot your password?' }).click()
  await expect(heading(page, 'Forgot your password?')).toBeVisible()
  await page.getByLabel('E-mail address').fill(CLIENT)
  await button(page, 'Send code').click()
  await expect(page).toHaveURL('/reset-password')

  const [{ text }] = await sandbox.mail()
  const tab = await context.newPage()
  await tab.goto(/http\S+/.exec(text)[0])
  await tab.getByLabel('E-mail address').fill(CLIENT)
  await tab.getByLabel('Verification code').fill(/code is (\d{6})/.exec(text)[1])
  for (const label of ['New password', 'Repeat new password'])
    await tab.getByLabel(label, { exact: true }).fill('Chosen-one-2')
  await button(tab, 'Reset password').click()
  await expect(tab).toHaveURL('/login')
  await signIn(tab, CLIENT, 'Chosen-one-2')
  await expect(tab).toHaveURL('/select-client?search=water')
})

test("the console sets the pool, and shows a persona's code @sweep", async ({ page, sandbox }) => {
  const { endpoint } = sandbox.config.identity
  await page.goto(`${new URL(endpoint).origin}/faults?sandbox=${sandbox.id}`)
  const card = page.getByRole('region', { name: 'User pool' })
  await card.getByText('Required', { exact: true }).click()
  await card.getByText('E-mail', { exact: true }).click()
  await expect.poll(async () => (await sandbox.state()).pool).toEqual({ mfa: 'required', defaultFactor: 'email' })
  await expectAccessible(page)
  await page.getByRole('link', { name: 'Personas' }).click()
  await poolClient(sandbox).signIn()
  await expect(page.getByRole('table', { name: 'Current codes' })).toContainText(await sandbox.code(CLIENT))
  await expectAccessible(page)
})
