import { expect, test } from '@playwright/test'
import { followPinnedClock } from '~scripts/sdk/scenario-runner/browser-clock'
import { ControlClient } from '~workbench/protocol/client'
import { BUNDLE } from '~scripts/testing/command-line'
import { spawnWorkbench, temporaryFolder } from '~scripts/testing/serve'
import { settled } from './support'

const PAGES = ['/dashboard/acc-1001', '/document-store/acc-1001', '/performance/acc-1001']

/** Has a Node process believe that so many days have passed. */
function daysLater(days) {
  const source = `const Real = Date, now = () => Real.now() + ${days} * 86400000
    globalThis.Date = new Proxy(Real, {
      construct: (_, given, target) => Reflect.construct(Real, given.length ? given : [now()], target),
      get: (_, key) => (key === 'now' ? now : Real[key]),
    })`
  return ['--import', `data:text/javascript,${encodeURIComponent(source)}`]
}

async function screenshotsAfter(days, browser) {
  const folder = temporaryFolder()
  const { apiUrl, stop } = await spawnWorkbench(folder.path, ['--built'], [...daysLater(days), ...BUNDLE])
  const take = async (options, paths) => {
    const sandbox = await new ControlClient(apiUrl).createSandbox({ ...options, badge: false })
    const page = await browser.newPage()
    await page.clock.setSystemTime(Date.now() + days * 86_400_000)
    await followPinnedClock(page, sandbox)
    const pictures = []
    for (const to of paths) {
      await page.goto(sandbox.url({ as: 'client@pension.example', to }), { waitUntil: 'commit' })
      await page.waitForURL(`**${to}`, { waitUntil: 'networkidle' })
      await settled(page)
      pictures.push(await page.screenshot({ fullPage: true, animations: 'disabled' }))
    }
    await page.close()
    return pictures
  }
  try {
    return { pinned: await take({ today: '2026-09-30' }, PAGES), free: await take({}, PAGES.slice(0, 1)) }
  } finally {
    await stop()
    folder.remove()
  }
}

test('with the day pinned and the badge hidden, a page has the same pixels on two real days', async ({ browser }) => {
  test.slow()
  const [now, later] = [await screenshotsAfter(0, browser), await screenshotsAfter(400, browser)]
  const same = (kind) => now[kind].map((picture, index) => picture.equals(later[kind][index]))
  expect({ pinned: same('pinned'), free: same('free') }).toEqual({ pinned: [true, true, true], free: [false] })
})
