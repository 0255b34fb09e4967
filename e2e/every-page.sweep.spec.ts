import { matchRoutes } from 'react-router-dom'
import { routes } from '~portal/app/routes'
import { PAGES } from '~portal/testing/addresses'
import { expect, expectAccessible, test } from './support'

test('every route has a page in the list', () => {
  const opened = PAGES.map(({ to }) => matchRoutes(routes, to.split('?')[0])?.[0].route)
  expect(routes.filter((route) => !opened.includes(route)).map(({ path }) => path)).toEqual([])
})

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
