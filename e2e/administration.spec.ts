import { personaId } from '~seeds/personas'
import { column, expect, expectAccessible, exportTable, notice, signIn, test } from './support'
import { choose, flip, pictureFile, press } from './support/administration'

const ADMIN = 'admin@assetmanager.example'
const NL_ADMIN = 'admin.nl@assetmanager.example'

async function fillMandate(page, mandateCode) {
  await page.getByLabel('Mandate code').fill(mandateCode)
  await page.getByLabel('Portfolio ID').fill('PF-900001')
  await page.getByLabel('Service').fill('Fiduciary management')
  await press(page, 'Next')
}

test('an invited user sees exactly the enabled widgets, until the admin hides one and disables them', async ({
  page,
  context,
  sandbox,
  openPortal,
}) => {
  const email = 'marijke.terpstra@duinrand.example'
  await openPortal({ as: ADMIN, to: '/add-portal-account' })
  await page.getByRole('searchbox').fill('duinrand')
  await expect(page.getByRole('radio')).toHaveCount(1)
  await flip(page.getByRole('radio'))
  await press(page, 'Next')
  await fillMandate(page, 'nl dui 900')
  await flip(page.getByRole('checkbox', { name: 'Select Marijke Terpstra' }))
  await expectAccessible(page)
  await press(page, 'Next')
  await expect(page.getByText('NLDUI900')).toBeVisible()
  await press(page, 'Add portal account')
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Pensioenfonds Duinrand')

  await page.getByRole('tab', { name: 'Widgets' }).click()
  await flip(page.getByRole('switch', { name: 'Events: enabled' }))
  await expect(page.getByRole('switch', { name: 'Events: enabled' })).toBeChecked()
  await flip(page.getByRole('switch', { name: 'Funds: enabled' }))
  await expect(page.getByRole('switch', { name: 'Funds: enabled' })).not.toBeChecked()

  const theirBrowser = await context.browser().newContext()
  const theirs = await theirBrowser.newPage()
  const [invitation] = await sandbox.mail()
  expect(invitation.to).toBe(email)
  await theirs.goto(/http\S+/.exec(invitation.text)[0])
  await signIn(theirs, email, /Temporary password: (\S+)/.exec(invitation.text)[1])
  await theirs.getByLabel('New password', { exact: true }).fill('Duinrand-2-Zee!')
  await theirs.getByLabel('Repeat new password', { exact: true }).fill('Duinrand-2-Zee!')
  await press(theirs, 'Set password and sign in')
  const cards = theirs.getByRole('main').getByRole('heading', { level: 2 })
  await expect(cards).toHaveText(['Waiting for you', 'Documents', 'Insights', 'Events'])

  await flip(page.getByRole('switch', { name: 'Insights: internal only' }))
  await expect(page.getByRole('switch', { name: 'Insights: internal only' })).toBeChecked()
  await theirs.reload()
  await expect(cards).toHaveText(['Waiting for you', 'Documents', 'Events'])

  await page.getByRole('tab', { name: 'Users' }).click()
  await page.getByRole('link', { name: 'Marijke Terpstra' }).click()
  await flip(page.getByRole('switch', { name: 'Enabled' }))
  await expect(notice(page, 'Marijke Terpstra has been disabled')).toBeVisible()
  await theirs.reload()
  await signIn(theirs, email, 'Duinrand-2-Zee!')
  await expect(theirs.getByRole('alert').filter({ hasText: 'disabled' })).toBeVisible()
  await expect(theirs).toHaveURL(/\/login$/)
  await theirBrowser.close()
})

test('a mandate code in use is refused at its field, also when another region holds it @sweep', async ({
  page,
  openPortal,
}) => {
  await openPortal({ as: NL_ADMIN, to: '/add-portal-account' })
  await expect(page.getByRole('radio')).toHaveCount(5)
  await page.getByRole('searchbox').press('Tab')
  await expect(page.getByRole('radio').first()).toBeFocused()
  await press(page, 'Next')
  await expect(page.getByText('Choose a Salesforce account')).toBeVisible()
  await flip(page.getByRole('radio', { name: /Duinrand/ }))
  await expectAccessible(page)
  await press(page, 'Next')
  const code = page.getByLabel('Mandate code')
  await fillMandate(page, 'nlwat 001')
  await expect(code).toHaveAccessibleDescription(/NLWAT001 is already in use/)
  await expect(code).toBeFocused()
  await expectAccessible(page)

  await fillMandate(page, 'itval003')
  await flip(
    page.getByRole('radiogroup', { name: 'Role of Bram Oosterhuis' }).getByRole('radio', { name: 'Financial' }),
  )
  await press(page, 'Next')
  await press(page, 'Add portal account')
  await expect(code).toHaveAccessibleDescription(/ITVAL003 is already in use/)

  await code.fill('NLDUI900')
  await press(page, 'Next')
  await expect(page.getByRole('checkbox', { name: 'Select Bram Oosterhuis' })).toBeChecked()
  await press(page, 'Next')
  await expect(await column(page.getByRole('table', { name: 'Users to add' }), 'Role')).toHaveText(['Financial'])
  await expectAccessible(page)
})

test('an admin finds an account, edits it and gives it a cropped logo', async ({ page, openPortal }) => {
  await openPortal({ as: ADMIN, to: '/portal-accounts' })
  const accounts = page.getByRole('table', { name: 'Portal accounts' }).getByRole('rowheader')
  await expect(accounts).toHaveCount(12)
  await press(page, 'Mandate code')
  await expect(accounts.first()).toContainText('Scheldemond')
  await page.getByRole('searchbox').fill('grunwald')
  await expect(accounts).toHaveCount(1)
  await accounts.getByRole('link').click()

  await press(page, 'Edit')
  await page.getByLabel('Mandate code').fill('nlwat001')
  await press(page, 'Save changes')
  await expect(page.getByLabel('Mandate code')).toHaveAccessibleDescription(/already in use/)
  await expectAccessible(page)
  await page.getByLabel('Mandate code').fill('de 77')
  await choose(page, 'Relationship manager', 'Willem van Dijk')
  await press(page, 'Save changes')
  await expect(page.getByRole('region', { name: 'Details' })).toContainText(/DE77.*Willem van Dijk/)

  await press(page, 'Add logo')
  await page.locator('input[type=file]').setInputFiles(pictureFile('Logo.PNG', 960, 320))
  await press(page, 'Crop to fit')
  await press(page, 'Use this crop')
  await press(page, 'Save logo')
  const logo = page.getByRole('img', { name: 'Logo of Stiftung Grünwaldtal' })
  await expect(logo).toHaveJSProperty('naturalWidth', 240)
  await expect(logo).toHaveJSProperty('naturalHeight', 80)
})

test("changes to an account's users and widgets reach its activity log and the export @sweep", async ({
  page,
  sandbox,
  openPortal,
}) => {
  await openPortal({ as: ADMIN, to: '/portal-account/acc-1001?tab=users' })
  await press(page, 'Add users')
  const dialog = page.getByRole('dialog')
  await press(dialog, 'Add users')
  await expect(dialog.getByRole('alert')).toHaveText('Choose at least one contact')
  await flip(dialog.getByRole('checkbox', { name: 'Select Lotte Hendriks' }))
  await expectAccessible(page)
  await press(dialog, 'Add users')
  await expect(dialog).toBeHidden()
  await expect(page.getByRole('row', { name: /Lotte Hendriks/ })).toContainText('Invited')
  expect(await sandbox.mail()).toMatchObject([{ to: 'lotte.hendriks@pension.example' }])

  const financial = page
    .getByRole('radiogroup', { name: 'Role of Lotte Hendriks' })
    .getByRole('radio', { name: 'Financial' })
  await flip(financial)
  await expect(financial).toBeChecked()
  await press(page, 'Remove Renée Kuipers')
  await press(page.getByRole('alertdialog', { name: 'Remove Renée Kuipers?' }), 'Remove')
  await expect(page.getByRole('alertdialog')).toBeHidden()

  await page.getByRole('tab', { name: 'Widgets' }).click()
  await press(page, 'Choose the featured video')
  await choose(page, 'Video', 'The coverage ratio in three steps')
  await press(page, 'Save')
  await expect(page.getByRole('row', { name: /Videos/ })).toContainText('The coverage ratio in three steps')

  await page.getByRole('tab', { name: 'Activity' }).click()
  await choose(page, 'Kind', 'Staff change')
  const kinds = await column(page.getByRole('table', { name: 'Activity' }), 'Kind')
  await expect(kinds.filter({ hasNotText: 'Staff change' })).toHaveCount(0)
  const { name, bytes } = await exportTable(page)
  expect(name).toMatch(/^Activity NLWAT001 .*\d{4}-\d\d-\d\d\.csv$/)
  const lines = bytes.toString().trim().split('\r\n').slice(1)
  expect(lines.slice(0, 4).map((line) => line.split(',')[2])).toEqual([
    "Featured the video 'The coverage ratio in three steps'",
    'Removed Renée Kuipers from the account',
    'Gave Lotte Hendriks the Financial role',
    'Added Lotte Hendriks in the General role',
  ])
  expect(lines.at(-1)).toContain('Created the account')
})

test('an account is deleted only once its mandate code is typed @sweep', async ({ page, openPortal }) => {
  await openPortal({ as: ADMIN, to: '/portal-account/acc-1005' })
  await press(page, 'Delete account')
  const dialog = page.getByRole('alertdialog', { name: 'Delete Stiftung Grünwaldtal?' })
  await dialog.getByRole('textbox').fill('DEGRU00')
  await expect(dialog.getByRole('button', { name: 'Delete account' })).toBeDisabled()
  await expectAccessible(page)
  await dialog.getByRole('textbox').fill(' degru005 ')
  await press(dialog, 'Delete account')
  await expect(page.getByRole('table', { name: 'Portal accounts' }).getByRole('rowheader')).toHaveCount(11)
  await page.goto('/portal-account/acc-1005')
  await expect(page.getByText('This account does not exist, or is outside your regions')).toBeVisible()
})

test('the enabled switch flips only after the call succeeds @sweep', async ({ page, sandbox, openPortal }) => {
  await sandbox.addFault({
    match: { endpoint: 'setUserStatus' },
    effect: { kind: 'status', status: 503, message: 'The pool is busy' },
    times: 1,
  })
  await openPortal({ as: ADMIN, to: '/user-management?search=client%40pension' })
  const enabled = page.getByRole('switch', { name: 'Sanne de Vries is enabled' })
  await flip(enabled)
  await expect(notice(page, 'The pool is busy')).toBeVisible()
  await expect(enabled).toBeChecked()

  await sandbox.addFault({ match: { endpoint: 'setUserStatus' }, effect: { kind: 'hang' }, times: 1 })
  await flip(enabled)
  await expect(enabled).toBeChecked()

  await page.reload()
  await flip(enabled)
  await expect(enabled).not.toBeChecked()
  await expect(page.getByRole('row', { name: /Sanne de Vries/ })).toContainText('Disabled')
})

test('an admin links a user to an account, unlinks them and deletes them', async ({ page, openPortal }) => {
  await openPortal({ as: ADMIN, to: `/user/${personaId('none@prospect.example')}` })
  await press(page, 'Link an account')
  await page.getByRole('combobox', { name: 'Portal account' }).fill('itval')
  await page.getByRole('option', { name: /Valdorsa/ }).click()
  await flip(page.getByRole('radio', { name: /^Financial/ }))
  await expectAccessible(page)
  await press(page, 'Link account')
  await expect(page.getByRole('dialog')).toBeHidden()
  await expect(page.getByRole('row', { name: /Valdorsa/ }).getByRole('radio', { name: 'Financial' })).toBeChecked()

  await press(page, 'Unlink Fondo Pensione Valdorsa')
  await press(page.getByRole('alertdialog'), 'Unlink')
  await expect(page.getByRole('alertdialog')).toBeHidden()
  await expect(page.getByText('No linked accounts')).toBeVisible()

  await press(page, 'Delete user')
  await press(page.getByRole('alertdialog', { name: 'Delete Łukasz Nowak?' }), 'Delete user')
  await expect(page.getByText('1–25 of 59')).toBeVisible()
})

test('a regional admin cannot switch off themselves or anyone with wider access @sweep', async ({
  page,
  openPortal,
}) => {
  await openPortal({ as: NL_ADMIN, to: '/user-management?filterBy=INTERNAL' })
  await expect(page.getByRole('switch', { name: /Willem van Dijk/ })).toBeEnabled()
  await expect(page.getByRole('switch', { name: /Femke Smit/ })).toBeDisabled()
  await expect(page.getByRole('switch', { name: /Amara Okafor/ })).toBeDisabled()

  await page.goto(`/user/${personaId('multi@consultant.example')}`)
  await expect(page.getByText('Also linked to 3 accounts outside your regions.')).toBeVisible()
  await expect(page.getByRole('rowheader')).toHaveText([/Waterlinie/])
  for (const name of ['Delete user', 'Refresh from Salesforce'])
    await expect(page.getByRole('button', { name })).toBeDisabled()
  await expect(page.getByRole('region', { name: 'Profile picture' }).getByRole('button')).toHaveCount(0)

  await page.goto(`/user/${personaId('outsider@fondo.example')}`)
  await expect(page.getByText('This user does not exist, or is outside your regions')).toBeVisible()
})
