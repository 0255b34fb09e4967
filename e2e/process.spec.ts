import { expect, expectAccessible, notice, test } from './support'

const PAGE = '/ongoing-process/acc-1001'
const button = (page, name) => page.getByRole('button', { name, exact: true })

async function typeDate(scope, label, digits) {
  await scope.getByRole('group', { name: label }).getByRole('spinbutton').first().pressSequentially(digits)
}

test('staff create a process, and without workstreams it has no timeline', async ({
  page,
  sandbox,
  openPortal,
  request,
}) => {
  const admin = 'admin@assetmanager.example'
  const enabled = await request.patch(
    `${sandbox.config.apiHost}/management/csp-accounts-api/v1/client-accounts/widgets/widgetCode`,
    {
      headers: { Authorization: (await sandbox.tokens(admin)).idToken },
      data: { clientAccountId: 'acc-1005', widgetCode: 'PROCESS', enabled: true },
    },
  )
  expect(enabled.status()).toBe(200)
  await openPortal({ as: admin, to: '/ongoing-process/acc-1005' })
  await button(page, 'Create a process').click()
  await button(page, 'Save').click()
  await expect(page.getByText('Describe the goal')).toBeVisible()
  await expect(page.getByText('Enter a start date')).toHaveCount(2)
  await expectAccessible(page)

  await page.getByLabel('Goal').fill('Fund the green bond mandate.')
  const legal = page.getByRole('group', { name: 'Legal workstream' })
  await typeDate(legal, 'Start date', '01022081')
  await typeDate(legal, 'End date', '31032081')
  await page.getByText('Operational workstream').click()
  await expect(page.getByText('Enter a start date')).toHaveCount(0)
  const picker = page.getByRole('combobox', { name: 'Add a deal captain' })
  await picker.click()
  await picker.fill('ibanez')
  await page.getByRole('option', { name: /Tomás Ibáñez/ }).click()
  await expect(picker).toHaveValue('')
  await expect(picker).toBeFocused()
  await button(page, 'Save').click()
  await expect(notice(page, 'Overview has been updated')).toBeVisible()
  const timeline = page.getByRole('region', { name: 'Timeline' })
  await expect(timeline.getByRole('listitem')).toHaveText([/^LegalUpcoming1 Feb 2081 to 31 Mar 2081/])
  await expect(timeline).toContainText('Target, 31 Mar 2081')
  await expect(page.getByRole('region', { name: 'Deal captain' })).toContainText('Tomás Ibáñez')

  await button(page, 'Edit process').click()
  await page.getByText('Legal workstream').click()
  await button(page, 'Save').click()
  await expect(page.getByRole('region', { name: 'Goal' })).toContainText('Fund the green bond mandate.')
  await expect(timeline).toBeHidden()
  await expect(page.getByText('Target date')).toBeHidden()
})

test('a deal captain reorders requests by pointer and by keyboard, and the client sees that order @sweep', async ({
  page,
  sandbox,
  openPortal,
}) => {
  const [signatories, owners, tax, settlement] = [
    'Authorised signatory list',
    'Ultimate beneficial owner declaration',
    'Tax residency self-certification',
    'Standard settlement instructions',
  ]
  const requested = page.getByRole('region', { name: 'Requested documents' })
  const titles = requested.getByRole('grid').getByRole('link')
  const row = (name) => requested.getByRole('row', { name })
  await page.setViewportSize({ width: 1440, height: 1400 })
  await openPortal({ as: 'manager@assetmanager.example', to: PAGE })

  await row(tax).dragTo(row(signatories), {
    sourcePosition: { x: 36, y: 36 },
    targetPosition: { x: 200, y: 5 },
    steps: 5,
  })
  await expect(titles).toHaveText([tax, signatories, owners, settlement])

  await button(page, `Drag ${signatories}`).press('Enter')
  await expect(page.locator(':focus')).toHaveAccessibleName(/^Insert/)
  await page.keyboard.press('End')
  await page.keyboard.press('Enter')
  await expect(titles).toHaveText([tax, owners, settlement, signatories])

  await button(page, `Move ${settlement} up`).click()
  const saves = async () =>
    (await sandbox.journal()).filter(({ endpoint, status }) => endpoint === 'orderRequests' && status === 200)
  await expect.poll(saves).toHaveLength(3)

  await sandbox.addFault({ match: { endpoint: 'orderRequests' }, effect: { kind: 'status', status: 500 } })
  await button(page, `Move ${tax} down`).click()
  await expect(notice(page, 'Your changes could not be saved. Try saving again.')).toBeVisible()
  await expect(titles).toHaveText([tax, settlement, owners, signatories])

  await openPortal({ as: 'client@pension.example', to: PAGE })
  await expect(requested.getByRole('listitem')).toContainText([tax, settlement, owners, signatories])
  await expect(page.getByRole('button', { name: /^(Move|Edit process|Send reminder)/ })).toHaveCount(0)
})
