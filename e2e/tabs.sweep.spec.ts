import { expect, settled, signIn, test } from './support'

const CLIENT = { as: 'client@pension.example', to: '/dashboard/acc-1001' }

/** The sandboxes that a page calls while it loads. */
async function calledOnReload(page) {
  const called = new Set()
  const note = (request) => called.add(/\/(?:s|badge)\/(\w+)/.exec(request.url())?.[1])
  await page.reload({ waitUntil: 'commit' })
  page.on('request', note)
  await page.waitForRequest(/\/s\//)
  await settled(page)
  page.off('request', note)
  return [...called].filter(Boolean)
}

test('a tab, and each tab that it opens, stays in its sandbox', async ({
  page,
  context,
  workbench,
  sandbox,
  openPortal,
}) => {
  const other = await workbench.createSandbox()
  await openPortal(CLIENT)
  await settled(page)
  const otherTab = await context.newPage()
  await otherTab.goto(other.url(CLIENT))
  await settled(otherTab)
  expect(await Promise.all([page, otherTab].map(calledOnReload))).toEqual([[sandbox.id], [other.id]])

  const link = page.locator('a[href="/document-store/acc-1001"]:visible').first()
  for (const click of [{ modifiers: ['ControlOrMeta'] }, { button: 'middle' }]) {
    // What a new tab would go by, if the link told it nothing.
    await otherTab.evaluate(() => dispatchEvent(new Event('focus')))
    const [opened] = await Promise.all([context.waitForEvent('page'), link.click(click)])
    const call = await opened.waitForRequest(/\/s\//)
    expect(call.url()).toContain(`/s/${sandbox.id}/`)
    await expect(opened).toHaveURL('/document-store/acc-1001')
    await opened.close()
  }

  // A restored session may bring back the history without the storage.
  await page.evaluate(() => sessionStorage.clear())
  await otherTab.evaluate(() => dispatchEvent(new Event('focus')))
  expect(await calledOnReload(page)).toEqual([sandbox.id])

  await page.goto(other.url({ to: '/document-store/acc-1001' }))
  await settled(page)
  await page.goBack()
  expect(await calledOnReload(page)).toEqual([sandbox.id])
  await other.delete()
})

test("a mail's link leads into the mail's sandbox, from any tab", async ({
  page,
  request,
  workbench,
  sandbox,
  openPortal,
}) => {
  const other = await workbench.createSandbox()
  await request.post(`${other.config.apiHost}/csp-doc-management-api/v1/document-requests-summary`, {
    headers: { Authorization: (await other.tokens('admin@assetmanager.example')).idToken },
    data: { clientId: 'acc-1001' },
  })
  const [link] = /http\S+/.exec((await other.mail())[0].text)
  await openPortal(CLIENT)
  await settled(page)

  // The sign-in to the first sandbox is worth nothing there, and is still good on the way back.
  await page.goto(link)
  await signIn(page, CLIENT.as)
  await expect(page).toHaveURL('/ongoing-process/acc-1001')
  expect(await calledOnReload(page)).toEqual([other.id])
  await page.goto(sandbox.url({ to: CLIENT.to }))
  await settled(page)
  await expect(page).toHaveURL(CLIENT.to)
  expect(await calledOnReload(page)).toEqual([sandbox.id])
  await other.delete()
})

test('a reset brings an open tab back to its time, still signed in', async ({ page, sandbox, openPortal }) => {
  const daysAhead = () =>
    page.evaluate(() => {
      const key = Object.keys(localStorage).find((name) => name.startsWith('client-portal.session.'))
      return Math.abs(Math.round(JSON.parse(localStorage[key]).clockDriftSeconds / 86_400))
    })
  for (const comeBack of [() => page.reload(), () => page.waitForEvent('load')]) {
    await sandbox.advanceClock(91 * 86_400)
    await openPortal({ as: 'admin@assetmanager.example', to: '/admin' })
    await settled(page)
    expect(await daysAhead()).toBe(91)
    await sandbox.reset()
    await comeBack()
    await settled(page)
    await expect(page).toHaveURL('/admin')
    expect(await daysAhead()).toBe(0)
  }
})
