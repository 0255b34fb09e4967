import { parse, stringify } from 'yaml'
import { download, expect, expectAccessible, file, PASSWORD, signIn } from './support'
import { ADMIN, button, CONTRIBUTOR, tick, uploadClean } from './support/document-management'
import { bar, pointAt, stop, test } from './support/recorder'

const CLIENT = 'client@pension.example'

/** Where a recording waits depends on how fast it was made. */
const stepsOf = (text) => parse(text).steps.filter(({ settle }) => !settle)

test('a journey with an upload, a fault and a clock move replays green, and red without the fault @sweep', async ({
  page,
  context,
  workbench,
  replay,
}) => {
  // Three journeys, of which the last waits in vain for its text.
  test.slow()
  const explored = await workbench.createSandbox()
  await page.goto(explored.url({ as: CLIENT, to: '/ongoing-process/acc-1001' }))
  await expect.poll(async () => (await explored.state()).place.as).toBe(CLIENT)
  await page.goto(`${workbench.apiUrl}/record?sandbox=${explored.id}`)
  await expectAccessible(page)
  const [portal] = await Promise.all([context.waitForEvent('page'), button(page, 'Record').click()])

  await portal.getByRole('link', { name: 'Upload Authorised signatory list' }).click()
  const choosing = portal.waitForEvent('filechooser')
  await button(portal, 'Choose a file').first().click()
  await (await choosing).setFiles(file('Signatories 2027.pdf', 'Not for the recording'))
  await pointAt(portal.getByText('Uploaded successfully'))
  await expectAccessible(portal)

  await page.getByRole('link', { name: 'Faults and time' }).click()
  await button(page, 'Add a fault').click()
  await page.getByRole('combobox', { name: 'Endpoint' }).fill('submitDocument')
  await page.keyboard.press('Tab')
  await page.getByLabel('Message').fill('The archive is closed')
  await button(page, 'Add fault').click()
  await expect(page.getByRole('dialog')).toHaveCount(0)
  await page.getByLabel('Or move it by').fill('10 minutes')
  await page.keyboard.press('Enter')
  await expect(page.getByText('10 minutes ahead')).toBeVisible()

  await button(portal, 'Submit').click()
  await pointAt(portal.getByText(/could not be submitted/))
  await stop(portal)
  await portal.close()

  await page.getByRole('link', { name: 'Record' }).click()
  await expect(page.getByRole('table', { name: 'Recorded steps' })).toContainText('Move the clock on by 10 minutes')
  await page.getByLabel('Title').fill('A failed submission says so')
  await expectAccessible(page)
  const { name, bytes } = await download(page, button(page, 'Save the scenario'))
  const text = bytes.toString()
  expect(name).toBe('a-failed-submission-says-so.yaml')
  expect(text).not.toContain('Not for the recording')
  expect(stepsOf(text)).toMatchObject([
    { click: 'Upload Authorised signatory list' },
    { upload: 'Signatories 2027.pdf' },
    { see: 'Uploaded successfully' },
    { addFault: { match: { endpoint: 'submitDocument' } } },
    { advanceClock: '10 minutes' },
    { click: 'Submit' },
  ])

  await replay(text)

  const scenario = parse(text)
  const withoutFault = { ...scenario, steps: scenario.steps.filter(({ addFault }) => !addFault) }
  await expect(replay(stringify(withoutFault))).rejects.toThrow(/could.+not.+be.+submitted/)
  await expect(page.getByText(/^Submitted on/)).toBeVisible()
})

test("a staff wizard's choices, dates and dialogs replay @sweep", async ({ page, record, replay }) => {
  const recorded = await record({ as: CONTRIBUTOR, to: '/add-document?type=client' })
  await button(page, 'Next').click()
  await uploadClean(page, 'NLWAT001 invoice.pdf')
  await button(page, 'Next').click()
  await page.getByLabel('Title').fill('')
  await page.getByLabel('Title').pressSequentially('Fee: *1* #2')
  await tick(page, 'Invoices')
  await page.getByRole('link', { name: 'Cancel' }).click()
  await button(page, 'Stay').click()
  await button(page, 'Next').click()
  const expiry = page.getByRole('group', { name: /^Expiration date/ })
  await expiry.getByRole('button').click()
  await button(page.getByRole('dialog'), 'Next month').first().click()
  await page.getByRole('gridcell').getByText('15', { exact: true }).click()
  await button(page, 'Next').click()
  await page.getByRole('combobox').fill('nlwat')
  await page.getByRole('option').click()
  await button(page, 'Next').click()
  await button(page, 'Add document').dblclick()
  await page.getByRole('heading', { level: 1, name: 'Fee: *1* #2' }).click({ modifiers: ['Alt'] })
  await stop(page)

  const text = await recorded.recordedScenario()
  expect(stepsOf(text)).toEqual(
    expect.arrayContaining([
      { fill: 'Title', with: 'Fee: *1* #2' },
      { click: 'Stay', dialog: expect.any(String) },
      { fill: expect.stringContaining('Expiration date'), with: expect.stringMatching(/^\{today\+\d+\}$/) },
    ]),
  )
  await replay(text)
})

test('the badge records sign-ins, and no password but the public one @sweep', async ({ page, workbench, replay }) => {
  const recorded = await workbench.createSandbox()
  // The badge's shadow root is closed.
  await page.addInitScript(() => {
    const { attachShadow } = Element.prototype
    Element.prototype.attachShadow = function () {
      return attachShadow.call(this, { mode: 'open' })
    }
  })
  const sent = []
  page.on('request', (request) => request.url().endsWith('/recorder/reports') && sent.push(request.postData()))
  await page.goto(recorded.url({ as: '', to: '/login' }))
  await button(page, 'Record').click()
  await expect(bar(page)).toBeVisible()

  await button(page, 'Show password').click()
  await signIn(page, CLIENT, 'My-own-secret-9')
  await pointAt(page.getByRole('alert').getByText(/\w/))
  await button(page, 'Use single sign-on').click()
  await expect(page.getByRole('heading', { name: 'Company sign-in' })).toBeVisible()
  await expect(bar(page)).toBeVisible()
  await page.getByLabel('Company e-mail').fill(ADMIN)
  await page.getByLabel('Company password').fill(PASSWORD)
  await page.keyboard.press('Enter')
  await expect(page.getByRole('heading', { name: 'Admin home' })).toBeVisible()
  await page.reload()
  await pointAt(page.getByRole('heading', { name: 'Admin home' }))
  await stop(page)

  const text = await recorded.recordedScenario()
  expect(sent.join()).toContain(PASSWORD)
  expect([text, ...sent].join()).not.toContain('secret')
  expect(stepsOf(text).slice(-3)).toEqual([
    { fill: 'Company password', with: PASSWORD },
    { press: 'Enter' },
    { reload: true },
  ])
  await replay(text)
})

test('filters, Back and a reload replay @sweep', async ({ page, record, replay }) => {
  const recorded = await record({ as: CLIENT, to: '/transactions/acc-1001' })
  await page.getByRole('button', { name: /Type$/ }).click()
  await page.getByRole('option', { name: 'Dividend' }).click()
  await page.getByRole('group', { name: 'Traded from' }).getByRole('spinbutton').first().click()
  await page.keyboard.type('01022025')
  await page.getByRole('tab', { name: 'Position movements' }).dblclick()
  await expect(page).toHaveURL(/tab=positions/)
  const filtered = page.url()
  await page.getByRole('navigation').getByRole('link', { name: 'Dashboard' }).click()
  await expect(page).toHaveURL(/dashboard/)
  await page.goBack()
  await page.reload()
  await pointAt(page.getByRole('heading', { level: 1 }))
  await stop(page)

  const text = await recorded.recordedScenario()
  expect(stepsOf(text)).toEqual([
    { choose: 'Dividend', from: 'Type' },
    { fill: 'Traded from', with: expect.stringMatching(/^\{today-\d+\}$/) },
    { click: 'Position movements', double: true },
    expect.objectContaining({ click: 'Dashboard' }),
    { back: true },
    { reload: true },
  ])
  await replay(text)
  expect(page.url()).toBe(filtered)
})

test('a name that two rows share is told apart by its row @sweep', async ({ page, record, replay }) => {
  const recorded = await record({ as: CLIENT, to: '/document-store/acc-1001?search=twin' })
  for (const category of ['Legal', 'Invoices'])
    await recorded.create.document({ title: 'Twin', accountId: 'acc-1001', category })
  await page.reload()
  const box = page.getByRole('row').filter({ hasText: 'Legal' }).getByRole('checkbox')
  await box.locator('xpath=ancestor::label').click()
  await pointAt(page.getByText('1 document selected'))
  await stop(page)

  const text = await recorded.recordedScenario()
  expect(stepsOf(text).at(-1)).toEqual({ click: 'Select Twin', row: 'Legal' })
  await replay(text)
  await expect(box).toBeChecked()
})
