import { readFile } from 'node:fs/promises'
import { expect, file, PASSWORD, settled, test } from './support'

const MAX_PRESSES = 60

/** Presses Tab, or another key, until the target has the focus. */
async function reach(target, key = 'Tab') {
  const element = await target.elementHandle()
  for (let presses = 0; presses < MAX_PRESSES; presses++) {
    if (await element.evaluate((node) => node === document.activeElement)) break
    await target.page().keyboard.press(key)
  }
  await expect(target).toBeFocused()
}

async function activate(target, key) {
  await reach(target, key)
  await target.page().keyboard.press('Enter')
}

async function expectArrival(page, title) {
  await expect(page.getByRole('heading', { level: 1, name: title })).toBeFocused()
  await settled(page)
}

async function openFromMenu(page, name) {
  await activate(page.getByRole('navigation').getByRole('link', { name, exact: true }), 'Shift+Tab')
  await expectArrival(page, name)
}

test('a client signs in, downloads, answers a request and watches a fund by keyboard alone', async ({
  page,
  openPortal,
}) => {
  const { keyboard } = page
  const main = page.getByRole('main')
  const button = (name) => main.getByRole('button', { name, exact: true })

  await test.step('sign in', async () => {
    await openPortal()
    await reach(page.getByLabel('E-mail address'))
    await keyboard.type('client@pension.example')
    await keyboard.press('Tab')
    await keyboard.type(`${PASSWORD}\n`)
    await expectArrival(page, 'Dashboard')
  })

  await test.step('search and download', async () => {
    await openFromMenu(page, 'Documents')
    await reach(page.getByRole('searchbox'))
    await keyboard.type('cut-off')
    await reach(page.getByRole('spinbutton').first())
    await keyboard.type('1/2/2020')
    await expect(page).toHaveURL(/dateFrom=2020-02-01/)
    await expect(page.getByRole('rowheader')).toHaveCount(1)
    await activate(page.getByRole('rowheader').getByRole('link'))
    await expectArrival(page, 'Change of cut-off time')
    await activate(main.getByRole('link', { name: 'Documents' }), 'Shift+Tab')
    await expectArrival(page, 'Documents')
    await expect(page.getByRole('searchbox')).toHaveValue('cut-off')
    const [saved] = await Promise.all([
      page.waitForEvent('download'),
      activate(main.getByRole('button', { name: /^Download Change/ })),
    ])
    expect(await readFile(await saved.path(), 'latin1')).toMatch(/^%PDF-/)
  })

  await test.step('answer a request', async () => {
    const pick = async (name) => {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), activate(button('Choose a file'))])
      await chooser.setFiles(file(name))
      await expect(main.getByText('Uploaded successfully')).toBeVisible()
    }
    await openFromMenu(page, 'Ongoing process')
    await activate(main.getByRole('link', { name: 'Upload Authorised signatory list' }))
    await expectArrival(page, 'Authorised signatory list')
    await pick('wrong.pdf')
    await activate(button('Remove wrong.pdf'))
    await expect(main.getByRole('group', { name: 'File 1', exact: true })).toBeFocused()
    await pick('Signatories.pdf')
    await activate(button('Submit'))
    await expect(main.getByText(/^Submitted on/)).toBeVisible()
    await expectArrival(page, 'Authorised signatory list')
    await activate(main.getByRole('link', { name: 'Ongoing process' }), 'Shift+Tab')
    await expect(main.getByText('3 of 6 documents submitted')).toBeVisible()
  })

  await test.step('watch a fund', async () => {
    await openFromMenu(page, 'Funds')
    await activate(button('Watch European Real Estate Fund I'))
    await reach(page.getByRole('tab', { name: 'My funds' }), 'Shift+Tab')
    await keyboard.press('ArrowLeft')
    await expect(page.getByRole('table', { name: 'My watchlist' })).toContainText('European Real Estate Fund I')
  })
})
