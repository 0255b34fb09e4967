import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { packagePath } from '~fake/package-path'
import { findNginx, NO_NGINX } from '../scripts/tooling/setup/find-nginx.mjs'
import { expect, expectAccessible, notice, signIn } from './support'
import { test as base } from './support/site'

const LOGO =
  '<svg xmlns="http://www.w3.org/2000/svg" width="215" height="62"><circle cx="24" cy="31" r="16" fill="#c90"/><text x="50" y="39" font-size="22" font-family="serif">Zonnewijzer</text></svg>'
const CONTENT = {
  'sign-in.md':
    '# Patient capital, in plain view\n\nFor clients of **Zonnewijzer**. Read [our terms](/legal#sharp-edges) first.',
  'legal.md':
    '# Our terms\n\nIn force since 1 May.\n\n' +
    'A clause.\n\n'.repeat(40) +
    '## Retention\n\n| Record | Kept for |\n|---|--:|\n| Log | 7 years |\n\n## Sharp edges\n\n<script>window.ran = true</script>',
  'disclaimer.md': '## Readers\n\nOnly {audience} may read on.',
  'logo.svg': LOGO,
  'favicon.svg': LOGO,
  'font.ttf': readFileSync(packagePath('node_modules/dejavu-fonts-ttf/ttf/DejaVuSerifCondensed.ttf')),
}

const test = base.extend({
  /** Stands in for Sentry, and keeps the requests that it gets. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  collector: async ({}, provide) => {
    const requests = []
    const server = createServer(async (request, response) => {
      requests.push({ url: request.url, headers: request.headers, body: await text(request) })
      response.writeHead(200, { 'Access-Control-Allow-Origin': '*' }).end('{}')
    }).listen(0, '127.0.0.1')
    await once(server, 'listening')
    const events = () => requests.map(({ body }) => JSON.parse(body.split('\n')[2]))
    await provide({ dsn: `http://key@127.0.0.1:${server.address().port}/7`, requests, events })
    server.close().closeAllConnections()
  },
})

test.skip(!findNginx(), NO_NGINX)

test("shows an operator's texts, logo and font, readably in pale colours", async ({ page, deploy, violations }) => {
  const site = await deploy({ config: { brand: { primary: '#ffd400', accent: '#ffe680' } }, content: CONTENT })
  const scripts = []
  page.on('request', (request) => request.resourceType() === 'script' && scripts.push(request.url()))

  await page.goto(`${site}/login`)
  await expect(page.getByText('For clients of Zonnewijzer.')).toBeVisible()
  await expect(page.getByRole('img', { name: 'Client Portal' })).toHaveJSProperty('naturalWidth', 215)
  await expect(page.locator('link[rel=icon]')).toHaveAttribute('href', /^data:image\/svg/)
  await expect
    .poll(() => page.evaluate(() => [...document.fonts].find(({ family }) => family === 'Brand').status))
    .toBe('loaded')
  await expectAccessible(page)

  await page.getByRole('link', { name: 'our terms' }).click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Our terms')
  await expect(page.getByRole('cell', { name: '7 years' })).toBeVisible()
  await expect(page.getByText('<script>window.ran = true</script>')).toBeInViewport()
  await expectAccessible(page)

  await page.goto(`${site}/login`)
  await signIn(page, 'outsider@fondo.example')
  await expect(page).toHaveURL(/dashboard/)
  await expectAccessible(page)
  await page.getByRole('link', { name: 'Disclaimer' }).click()
  await expect(page.getByText('Only institutional investors may read on.')).toBeVisible()

  expect(violations).toEqual([])
  expect(scripts.filter((url) => url.includes('sentry'))).toEqual([])
})

test("a printed board pack has the operator's logo on each part, and ends with their disclaimer", async ({
  page,
  deploy,
  violations,
}) => {
  const site = await deploy({ content: CONTENT })
  await page.goto(`${site}/board-pack/acc-1001`)
  await signIn(page, 'client@pension.example')
  await expect(page.getByRole('button', { name: 'Print or save as PDF' })).toBeEnabled()
  await page.emulateMedia({ media: 'print' })
  const pack = page.getByRole('article', { name: 'Board pack' })
  const parts = pack.locator('> *')
  await expect(pack.getByRole('img', { name: 'Client Portal' })).toHaveCount(await parts.count())
  await expect(parts.first().getByRole('img')).toHaveJSProperty('naturalWidth', 215)
  await expect(parts.last()).toContainText(/DisclaimerReadersOnly \w+ investors may read on\.\s*$/)
  expect(violations).toEqual([])
})

test('reports a failed call, an unreadable reply and a crash, with nothing private', async ({
  page,
  sandbox,
  deploy,
  collector,
  violations,
}) => {
  const site = await deploy({ config: { monitoring: { dsn: collector.dsn, environment: 'acceptance' } } })
  const sdk = page.waitForRequest(/\/assets\/sentry-/)
  const message = 'No documents for Anna de Vries'
  await sandbox.addFault({
    match: { endpoint: 'listDocuments', query: { search: 'Anna' } },
    effect: { kind: 'status', status: 500, message },
    times: 1,
  })
  await sandbox.addFault({
    match: { endpoint: 'listDocuments', query: { search: 'Anna' } },
    effect: { kind: 'malformed', body: '{"documents":[{"title":"Anna"}]}' },
    times: 1,
  })
  await page.goto(`${site}/document-store/acc-1001?search=Anna`)
  await sdk
  await signIn(page, 'client@pension.example')
  await expect(page.getByText(message)).toBeVisible()
  await page.getByRole('button', { name: 'Try again' }).click()
  await expect(page.getByText('could not be read').first()).toBeVisible()

  // A browser extension that breaks a built-in is one of the few things that can still crash a page. The open page
  // may draw again at any time, so it must be one that only the next page uses.
  await page.evaluate(() => void (window.DOMParser = undefined))
  await page.getByRole('link', { name: 'Security' }).click()
  await expect(page.getByRole('heading', { name: 'Something went wrong' })).toBeVisible()
  await expectAccessible(page)

  const eventOf = (kind) => collector.events().find(({ tags }) => tags.kind === kind)
  await expect.poll(() => ['failed', 'unreadable', 'crash'].filter(eventOf)).toHaveLength(3)
  expect(eventOf('failed')).toMatchObject({
    message: 'listDocuments failed with status 500',
    release: expect.stringMatching(/^client-portal@\d/),
    environment: 'acceptance',
    tags: { endpoint: 'listDocuments', status: 500, page: '/document-store/:clientId' },
    sdk: { name: 'sentry.javascript.browser', settings: { infer_ip: 'never' } },
  })
  // Sentry would take an exception for the title, and a missing place from the connection.
  expect(eventOf('failed')).not.toHaveProperty('exception')
  expect(collector.events().map(({ user }) => user?.geo.region)).toEqual(collector.events().map(() => 'Withheld'))
  expect(eventOf('unreadable').message).toContain('documentId')
  const [crash] = eventOf('crash').exception.values
  expect([crash.type, crash.stacktrace.frames.at(-1).filename]).toEqual([
    'TypeError',
    expect.stringContaining('/assets/'),
  ])
  expect(collector.requests[0].url).toMatch(/^\/api\/7\/envelope\//)
  expect(JSON.stringify(collector.requests)).not.toMatch(/Anna|pension\.example|acc-1001|eyJ/)
  expect(violations).toEqual([])
})

test('a download from an origin that the configuration lacks says so, and is reported', async ({
  page,
  sandbox,
  deploy,
  collector,
}) => {
  const site = await deploy({ config: { monitoring: { dsn: collector.dsn } } })
  // The workbench's own portal is such an origin. The first link is an attachment's, and the second would open in a tab.
  const { origin, host } = new URL(sandbox.portalUrl)
  await page.goto(`${site}/document-store/acc-1001`)
  await signIn(page, 'client@pension.example')
  await expect(page.getByRole('table', { name: 'Documents' })).toBeVisible()
  for (const query of ['response-content-disposition=attachment', 'signature=secret']) {
    const body = { url: `${origin}/Anna.pdf?${query}` }
    await sandbox.addFault({ match: { endpoint: 'downloadDocuments' }, effect: { kind: 'reply', body }, times: 1 })
    await page.reload()
    await page
      .getByRole('table', { name: 'Documents' })
      .getByRole('button', { name: /^Download/ })
      .first()
      .click()
    await expect(notice(page, /^Your browser blocked this file/)).toContainText(host)
    await expect
      .poll(() => collector.events().map(({ message }) => message))
      .toContain(`The browser blocked GetObject, because storageOrigins lacks ${origin}`)
  }
  expect(JSON.stringify(collector.requests)).not.toMatch(/Anna|secret/)
})
