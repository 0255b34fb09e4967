import { PAGES } from '~portal/testing/addresses'
import { expect, expectAccessible, test } from './support'

for (const { as, to } of PAGES) {
  test(`${to} is accessible at both widths`, async ({ page, sandbox, openPortal }) => {
    await openPortal({ as, to })
    await expectAccessible(page)
    expect(new URL(page.url()).pathname).toBe(to.split('?')[0])
    const calls = await sandbox.journal()
    expect(calls.filter(({ status }) => status >= 400)).toEqual([])

    await page.setViewportSize({ width: 390, height: 844 })
    await expectAccessible(page)
    await page.setViewportSize({ width: 360, height: 844 })
    await expect
      .poll(() => page.evaluate(() => document.documentElement.scrollWidth), 'the page does not scroll sideways')
      .toBe(360)
  })
}
