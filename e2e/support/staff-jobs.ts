import { column, expect, expectAccessible, exportTable, file, settled } from '.'
import { countClicks } from './clicks'
import { ADMIN, button } from './document-management'

const rowsOf = async (sandbox, table, where = {}) => (await sandbox.rows(table, { ...where, limit: 200 })).rows

/** Staff's three jobs of a quarter-end, each from the admin home. */
export const STAFF_JOBS = {
  async 'twelve reports are published in at most 10 clicks'({ page, sandbox, openPortal }) {
    const accounts = await rowsOf(sandbox, 'accounts')
    await openPortal({ as: ADMIN, to: '/admin' })
    const clicks = await countClicks(page)
    await page.getByRole('link', { name: 'Publish many documents' }).click()
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Choose files').click()])
    await chooser.setFiles(accounts.map(({ mandateCode }) => file(`${mandateCode.toLowerCase()}_Q4.pdf`)))
    await page.getByLabel('Title pattern').click()
    await page.getByLabel('Title pattern').fill('Year-end letter to {account}')
    await page.getByText('Other', { exact: true }).click()
    await button(page, 'Publish 12 documents').click()
    await button(page.getByRole('alertdialog'), 'Publish').dblclick()
    await expect(page.getByText('12 files: 12 published')).toBeVisible()
    expect(await clicks()).toBeLessThanOrEqual(10)

    for (const { id, name } of accounts) {
      const letters = await rowsOf(sandbox, 'documents', { title: `Year-end letter to ${name}` })
      expect(letters.map(({ clientId }) => clientId)).toEqual([id])
    }
    await expectAccessible(page)
  },

  async 'a KYC round is chased in at most 5 clicks'({ page, sandbox, openPortal }) {
    const accounts = await rowsOf(sandbox, 'accounts')
    await sandbox.changeData(
      accounts.map(({ id }) => ({ create: 'request', values: { accountId: id, title: 'Source of wealth' } })),
    )
    await openPortal({ as: ADMIN, to: '/admin' })
    const clicks = await countClicks(page)
    await page.getByRole('link', { name: 'Request tracker' }).click()
    await page.getByRole('main').getByRole('searchbox').click()
    await page.keyboard.type('wealth')
    await expect(await column(page.getByRole('table'), 'Portal account')).toHaveCount(12)
    await expect(page.getByRole('link', { name: 'Source of wealth: Requested' })).toHaveCount(12)
    await button(page, 'Remind all 12 accounts').click()
    await page.getByLabel('Personal message').click()
    await page.keyboard.type('Our review closes on Friday.')
    await button(page, 'Send 12 reminders').click()
    await expect(page.getByRole('region', { name: 'Reminders' }).getByRole('status')).toHaveText('12 sent')
    expect(await clicks()).toBeLessThanOrEqual(5)

    const reminders = (await sandbox.mail()).filter(({ text }) => text.includes('Our review closes on Friday.'))
    expect(new Set(reminders.map(({ subject }) => subject))).toEqual(
      new Set(accounts.map(({ name }) => `Reminder: documents requested from ${name}`)),
    )
    await expectAccessible(page)
  },

  async 'who has access to what is exported in 3 clicks'({ page, sandbox, openPortal }) {
    const [accounts, users, memberships] = await Promise.all(
      ['accounts', 'users', 'memberships'].map((table) => rowsOf(sandbox, table)),
    )
    await openPortal({ as: ADMIN, to: '/admin' })
    const clicks = await countClicks(page)
    await page.getByRole('link', { name: 'Access review' }).click()
    await expect(page.getByRole('table', { name: 'Access review' })).toBeVisible()
    await settled(page)
    const lines = (await exportTable(page)).bytes.toString().split('\r\n')
    expect(await clicks()).toBe(3)

    const exported = lines.filter((line) => line.includes('@'))
    expect(exported).toHaveLength(memberships.length)
    for (const { userId, accountId, role } of memberships) {
      const [user, account] = [users.find(({ id }) => id === userId), accounts.find(({ id }) => id === accountId)]
      const parts = [`,${user.email},`, `,${account.mandateCode},${account.region},${role},`]
      expect(exported.filter((line) => parts.every((part) => line.includes(part)))).toHaveLength(1)
    }
    await expectAccessible(page)
  },
}
