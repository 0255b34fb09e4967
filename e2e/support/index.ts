import { readFile } from 'node:fs/promises'
import { expect, test as base } from '~scripts/sdk/playwright'
import { axeViolations } from './axe'

export { expect }

/** Also fails a test in which the page throws. */
export const test = base.extend({
  page: async ({ page }, provide) => {
    const errors = []
    page.on('pageerror', (error) => errors.push(error.message))
    await provide(page)
    expect(errors, 'uncaught errors in the page').toEqual([])
  },
})

export const PASSWORD = 'Workbench-1!'

export async function signIn(page, email, password = PASSWORD) {
  await page.getByLabel('E-mail address').fill(email)
  await page.getByLabel('Password', { exact: true }).fill(password)
  await page.getByRole('button', { name: 'Sign in', exact: true }).click()
}

export function notice(page, text) {
  return page.getByRole('region', { name: 'Notices' }).getByText(text)
}

/** Waits until no skeleton is left. */
export async function settled(page) {
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible()
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0)
}

export async function expectAccessible(page) {
  await settled(page)
  expect(await axeViolations(page)).toEqual([])
}

/** The cells of the column with this heading, top to bottom. */
export async function column(table, heading) {
  const headings = await table.getByRole('columnheader').allTextContents()
  const position = headings.findIndex((text) => text.trim() === heading) + 1
  expect(position, `a column headed ${heading}`).toBeGreaterThan(0)
  return table.locator(`tbody tr > :nth-child(${position})`)
}

export async function download(page, trigger) {
  const [started] = await Promise.all([page.waitForEvent('download'), trigger.click()])
  return { name: started.suggestedFilename(), bytes: await readFile(await started.path()) }
}

/** Picks a format from the export menu within `scope`, and returns the file. */
export async function exportTable(page, scope = page, format = 'CSV file') {
  await scope.getByRole('button', { name: 'Export' }).click()
  return download(page, page.getByRole('menuitem', { name: format }))
}

export function file(name, contents = `Contents of ${name}`) {
  return { name, mimeType: 'application/octet-stream', buffer: Buffer.from(contents) }
}
