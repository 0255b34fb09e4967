import { expect, expectAccessible, settled, test } from './support'

test('the search loads on first use, and works by keyboard alone', async ({ page, openPortal }) => {
  const scripts = []
  page.on('request', (request) => /PortalSearch/.test(request.url()) && scripts.push(request.url()))
  await openPortal({ as: 'client@pension.example', to: '/security/acc-1001?asOf=2024-06' })
  await expect(page.getByRole('banner')).toContainText('Waterlinie')
  await settled(page)
  expect(scripts).toEqual([])

  await page.keyboard.press('Meta+k')
  const dialog = page.getByRole('dialog', { name: 'Search the portal' })
  const box = dialog.getByRole('searchbox')
  await expect(box).toBeFocused()
  expect(scripts).toHaveLength(1)
  await page.keyboard.press('Escape')
  await expect(dialog).toHaveCount(0)

  await page.keyboard.press('Control+k')
  await expect(box).toBeFocused()
  await page.keyboard.type('performance')
  await expect(dialog.getByRole('menuitem').first()).toHaveText('Performance')
  await page.keyboard.press('Enter')
  await expect(page).toHaveURL('/performance/acc-1001?asOf=2024-06')

  await page.keyboard.press('Control+k')
  await expect(box).toBeFocused()
  await page.keyboard.type('house view')
  await expect(dialog.getByRole('status')).toHaveText(/^\d+ results$/)
  const [first, second] = await dialog.getByRole('group', { name: 'Documents' }).getByRole('menuitem').all()
  await expect(box).toHaveAttribute('aria-activedescendant', await first.getAttribute('id'))
  // Only now: React Aria names the new active item half a second after the typing.
  await expectAccessible(page)
  await page.keyboard.press('ArrowDown')
  await expect(box).toHaveAttribute('aria-activedescendant', await second.getAttribute('id'))
  const chosen = await second.textContent()
  await page.keyboard.press('Enter')
  await expect(page.getByRole('heading', { level: 1, name: /^House view/ })).toBeFocused()
  expect(chosen).toContain(await page.getByRole('heading', { level: 1 }).textContent())
})
