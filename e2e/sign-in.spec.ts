import { expect, expectAccessible, notice, PASSWORD, settled, signIn, test } from './support'

const CLIENT = 'client@pension.example'
const CHOSEN = 'Chosen-one-2'

async function chooseFromUserMenu(page, name) {
  await page.getByRole('button', { name: /user menu/ }).click()
  await page.getByRole('menuitem', { name, exact: true }).click()
}

async function fillNewPassword(page, password, repeated = password) {
  await page.getByLabel('New password', { exact: true }).fill(password)
  await page.getByLabel('Repeat new password', { exact: true }).fill(repeated)
}

/** The bodies of an endpoint's calls, oldest first. */
const sentTo = (sandbox, name) => async () =>
  (await sandbox.journal())
    .filter(({ endpoint }) => endpoint === name)
    .reverse()
    .map(({ request }) => JSON.parse(request.body))

test('an unknown user reads as a wrong password, each failure is reported, and a deep link survives', async ({
  page,
  sandbox,
  openPortal,
}) => {
  await openPortal({ to: '/document-store/acc-1001?search=holdings' })
  await expect(page).toHaveURL('/login')
  await expect(page).toHaveTitle('Sign in | Client Portal')
  await expect(page.getByLabel('E-mail address')).toHaveAttribute('autocapitalize', 'none')
  await signIn(page, 'nobody@pension.example')
  await expect(page.getByRole('alert')).toHaveText('The username or password is incorrect')
  await expectAccessible(page)
  await signIn(page, CLIENT, 'Not-the-one-1')
  await expect.poll(sentTo(sandbox, 'reportAuthenticationFailure')).toEqual([
    { email: 'nobody@pension.example', status: 400, message: 'UserNotFound' },
    { email: CLIENT, status: 400, message: 'Incorrect username or password.' },
  ])
  await signIn(page, ' Client@Pension.example ')
  await expect(page).toHaveURL('/document-store/acc-1001?search=holdings')
})

test('a pool that hangs or sends a page of HTML gives a message, and the next try works @sweep', async ({
  page,
  sandbox,
  openPortal,
}) => {
  await sandbox.overrideConfig({ requestTimeoutMs: 3000 })
  await sandbox.addFault({ match: { endpoint: 'InitiateAuth' }, effect: { kind: 'hang' }, times: 1 })
  await sandbox.addFault({
    match: { endpoint: 'InitiateAuth' },
    effect: { kind: 'malformed', body: '<html>' },
    times: 1,
  })
  await sandbox.addFault({ match: { endpoint: 'InitiateAuth' }, effect: { kind: 'malformed', body: '{}' }, times: 1 })
  await openPortal()
  for (const message of [/took too long/, /could not be read/, /could not be read/]) {
    await signIn(page, 'none@prospect.example')
    await expect(page.getByRole('alert')).toHaveText(message)
  }
  await signIn(page, 'none@prospect.example')
  await expect(page).toHaveURL('/no-clients')
})

test('the first password shows the policy as it is typed, and a slow answer leads back to sign-in', async ({
  page,
  sandbox,
  openPortal,
}) => {
  await openPortal()
  await signIn(page, 'new@pension.example')
  await expect(page.getByLabel('New password', { exact: true })).toBeFocused()
  await fillNewPassword(page, 'lowercase1', 'other')
  await expect(page.getByRole('listitem').filter({ hasText: ': not met' })).toHaveText([/upper-case/, /symbol/])
  await page.getByRole('button', { name: 'Set password and sign in' }).click()
  await expect(page.getByText('This password does not meet every rule')).toBeVisible()
  await expect(page.getByText('The two passwords are not the same')).toBeVisible()
  await expectAccessible(page)

  await sandbox.advanceClock(200)
  await fillNewPassword(page, CHOSEN)
  await page.getByRole('button', { name: 'Set password and sign in' }).click()
  await expect(page.getByRole('alert')).toContainText('This took too long')
  await page.getByRole('button', { name: 'Back to sign in' }).click()
  await expect(page.getByRole('heading', { name: 'Sign in' })).toBeVisible()
})

test('an expired password is reset with a mailed code, and the new one signs in', async ({
  page,
  sandbox,
  openPortal,
}) => {
  const email = 'expired@pension.example'
  await openPortal({ as: email, to: '/document-store/acc-1001' })
  await expect(page).toHaveURL('/force-reset')
  await expectAccessible(page)
  await page.getByRole('link', { name: 'Forgot your password?' }).click()
  await page.getByRole('button', { name: 'Send code' }).click()
  await expect(page).toHaveURL('/reset-password')

  const code = /code is (\d{6})/.exec((await sandbox.mail())[0].text)[1]
  await fillNewPassword(page, CHOSEN)
  await page.getByLabel('Verification code').fill(code === '000000' ? '111111' : '000000')
  await page.getByRole('button', { name: 'Reset password' }).click()
  await expect(page.getByRole('alert')).toHaveText('Invalid verification code provided, please try again.')
  await page.getByLabel('Verification code').fill(` ${code.slice(0, 3)} ${code.slice(3)}.`)
  await page.getByRole('button', { name: 'Reset password' }).click()
  await expect(page).toHaveURL('/login')
  await signIn(page, email, CHOSEN)
  await expect(page).toHaveURL('/document-store/acc-1001')
  expect(await sentTo(sandbox, 'reportAuthenticationFailure')()).toHaveLength(1)
  expect(await sentTo(sandbox, 'confirmPasswordUpdate')()).toEqual([{ userName: email, status: 200 }])
})

test('a user without accounts can change their password, and each result is reported @sweep', async ({
  page,
  sandbox,
  openPortal,
}) => {
  await sandbox.addFault({ match: { endpoint: 'ChangePassword' }, effect: { kind: 'status', status: 503 }, times: 1 })
  await openPortal({ as: 'none@prospect.example' })
  await expect(page).toHaveURL('/no-clients')
  await page.getByRole('button', { name: /user menu/ }).click()
  await expect(page.getByRole('menuitem')).toHaveText(['Change password', 'Sign out', 'End sessions on all devices'])
  await page.getByRole('menuitem', { name: 'Change password' }).click()
  await fillNewPassword(page, CHOSEN)
  await expect(page.getByRole('navigation', { name: 'Settings' })).toHaveCount(0)
  const current = page.getByLabel('Current password', { exact: true })
  for (const [typed, result] of [
    [PASSWORD, 'temporary failure of the server'],
    ['wrong', 'Your current password is incorrect'],
    [PASSWORD, 'Password successfully changed!'],
  ]) {
    await current.fill(typed)
    await page.getByRole('button', { name: 'Change password' }).click()
    await expect(page.getByText(result)).toBeVisible()
  }
  await expect(current).toHaveValue('')
  await expect
    .poll(sentTo(sandbox, 'confirmPasswordUpdate'))
    .toMatchObject([{ status: 500 }, { status: 404 }, { status: 200 }])
})

test('single sign-on exchanges its code once, refreshes, and asks who is there after a sign-out or the idle limit', async ({
  page,
  sandbox,
  openPortal,
}) => {
  await openPortal({ to: '/select-client?search=nl' })
  await page.getByRole('button', { name: 'Use single sign-on' }).click()
  await page.getByLabel('Company e-mail').fill('admin@assetmanager.example')
  expect(new URL(page.url()).searchParams.get('state').split('-')).toHaveLength(5)
  await expectAccessible(page)
  await page.getByLabel('Company password').fill(PASSWORD)
  await page.getByRole('button', { name: 'Continue' }).click()
  await expect(page).toHaveURL('/select-client?search=nl')
  await settled(page)

  // A late call of this page would start a refresh of its own.
  const selection = page.url()
  await page.goto('about:blank')
  await sandbox.advanceClock(7200)
  await page.goto(selection)
  await expect(page.getByRole('link', { name: 'Pensioenfonds Waterlinie', exact: true })).toBeVisible()
  const grants = (await sandbox.journal()).filter(({ endpoint }) => endpoint === 'ssoToken').reverse()
  expect(grants.map(({ request }) => new URLSearchParams(request.body).get('grant_type'))).toEqual([
    'authorization_code',
    'refresh_token',
  ])

  await chooseFromUserMenu(page, 'Sign out')
  await expect
    .poll(async () => (await sandbox.journal()).map(({ endpoint }) => endpoint))
    .toEqual(expect.arrayContaining(['ssoLogout', 'RevokeToken']))
  await sandbox.overrideConfig({ idleLimitMinutes: 30 })
  await page.getByRole('button', { name: 'Use single sign-on' }).click()
  await page.getByLabel('Company e-mail').fill('admin.nl@assetmanager.example')
  await page.getByLabel('Company password').fill(PASSWORD)
  await page.getByRole('button', { name: 'Continue' }).click()
  await expect(page).toHaveURL('/admin')
  await settled(page)

  // Time passes with the portal closed.
  await page.goto('about:blank')
  await page.clock.setSystemTime(Date.now() + 31 * 60_000)
  await page.goto('/admin', { waitUntil: 'commit' })
  await expect
    .poll(async () => (await sandbox.journal()).filter(({ endpoint }) => endpoint === 'ssoLogout'))
    .toHaveLength(2)
  await expect(page.getByText('You were signed out because you were not active')).toBeVisible()
  await page.getByRole('button', { name: 'Use single sign-on' }).click()
  await expect(page.getByLabel('Company e-mail')).toBeVisible()
})

test('signing out in one tab signs out all, and nothing of that user shows for the next', async ({
  page,
  context,
  openPortal,
}) => {
  await openPortal({ as: CLIENT, to: '/document-store/acc-1001' })
  await settled(page)
  const other = await context.newPage()
  await other.goto('/select-client')
  await settled(other)
  await chooseFromUserMenu(page, 'Sign out')
  await expect(other).toHaveURL('/login')
  await expect(page.getByRole('heading', { name: 'Sign in' })).toBeVisible()

  const watch = () =>
    new MutationObserver(() => {
      window.sawPrevious ||= /Waterlinie|Sanne/.test(document.body.textContent)
    }).observe(document.body, { subtree: true, childList: true, characterData: true })
  await Promise.all([page.evaluate(watch), other.evaluate(watch)])
  await signIn(page, 'outsider@fondo.example')
  for (const tab of [page, other]) {
    await expect(tab).toHaveURL('/dashboard/acc-1003')
    await expect(tab.getByRole('banner')).toContainText('Fondo Pensione Valdorsa')
    expect(await tab.evaluate(() => window.sawPrevious)).toBe(false)
  }
})

test("a tab follows a sign-in as someone else, and drops the previous user's data @sweep", async ({
  page,
  context,
  sandbox,
  openPortal,
}) => {
  await openPortal({ as: 'multi@consultant.example', to: '/select-client' })
  await expect(page.getByRole('rowheader')).toHaveCount(4)
  await (
    await context.newPage()
  ).goto(sandbox.url({ as: 'outsider@fondo.example', to: '/security' }), { waitUntil: 'commit' })
  await expect(page.getByRole('rowheader')).toHaveText([/Fondo Pensione Valdorsa/])
  await expect(page.getByRole('banner')).toContainText('Niccolò Ferraro')
})

test('ending all sessions signs another device out, and it returns to its page after sign-in @sweep', async ({
  page,
  browser,
  sandbox,
  openPortal,
}) => {
  const device = await browser.newPage()
  await device.goto(sandbox.url({ as: CLIENT, to: '/select-client?search=water' }), { waitUntil: 'commit' })
  await settled(device)
  await openPortal({ as: CLIENT, to: '/security' })
  await chooseFromUserMenu(page, 'End sessions on all devices')
  await expect(notice(page, 'You are signed out here. Your other devices follow within an hour.')).toBeVisible()

  await sandbox.advanceClock(3700)
  await device.reload()
  await expect(device.getByText('Your session has ended')).toBeVisible()
  await signIn(device, CLIENT)
  await expect(device).toHaveURL(/\/select-client\?search=water$/)
  await device.close()
})
