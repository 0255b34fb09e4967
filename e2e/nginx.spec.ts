import { findNginx, NO_NGINX } from '../scripts/tooling/setup/find-nginx.mjs'
import { download, expect, file, settled, signIn } from './support'
import { test } from './support/site'

test.skip(!findNginx(), NO_NGINX)

test('nginx serves deep links, lasting assets and a fresh configuration, all with the security headers', async ({
  site,
  sandbox,
}) => {
  const page = await fetch(`${site}/funds-overview/acc-1001/LU0000000000/all?tab=documents`)
  const script = await fetch(site + /src="(\/assets\/.*?\.js)"/.exec(await page.text())[1])
  const [config, gone] = [await fetch(`${site}/config.json`), await fetch(`${site}/assets/gone.js`)]
  const replies = [page, script, config, gone]
  expect(replies.map(({ status, headers }) => `${status} ${headers.get('cache-control')}`)).toEqual([
    '200 no-cache',
    '200 public, max-age=31536000, immutable',
    '200 no-store',
    '404 no-cache',
  ])
  expect(script.headers.get('content-encoding')).toBe('gzip')
  expect(await config.json()).toMatchObject(sandbox.config)
  for (const { headers } of replies) {
    expect(Object.fromEntries(headers)).toMatchObject({
      'content-security-policy': expect.stringContaining(
        `connect-src 'self' ${new URL(sandbox.config.apiHost).origin};`,
      ),
      'strict-transport-security': 'max-age=31536000',
      'x-content-type-options': 'nosniff',
      'x-frame-options': 'SAMEORIGIN',
      server: 'nginx',
    })
  }
})

test('behind nginx a client signs in, moves files and plays a video without a violation of the policy @sweep', async ({
  page,
  site,
  sandbox,
  violations,
}) => {
  // Only a long list makes an export that is compressed in a worker.
  await sandbox.reset({ profile: 'large' })
  const visit = async (path) => {
    await page.goto(site + path)
    await settled(page)
  }

  await page.goto(`${site}/document-store/acc-1001?search=uberblick`)
  await signIn(page, 'client@pension.example')
  const documents = page.getByRole('table', { name: 'Documents' })
  const { bytes } = await download(page, documents.getByRole('button', { name: /^Download/ }).first())
  expect(bytes.toString('latin1')).toMatch(/^%PDF-/)

  await visit('/document-store/acc-1001')
  await page.getByRole('button', { name: 'Export' }).click()
  const [workbook] = await Promise.all([
    download(page, page.getByRole('menuitem', { name: 'Excel workbook' })),
    page.waitForEvent('worker'),
  ])
  expect(workbook.name).toMatch(/\.xlsx$/)

  await visit('/document-store/req-105/acc-1001')
  await page.getByRole('button', { name: /^Preview/ }).click()
  await expect(page.getByRole('dialog').locator('iframe, button:has-text("Open the PDF")')).toBeVisible()

  await visit('/send-document/acc-1001')
  await page.locator('input[type="file"]').first().setInputFiles(file('Minutes.pdf'))
  await expect(page.getByText('Uploaded successfully')).toBeVisible()

  page.once('dialog', (leaveWarning) => leaveWarning.accept())
  await visit('/dashboard/acc-1001')
  await page
    .getByRole('region', { name: 'Videos' })
    .getByRole('link', { name: /coverage ratio|rebalance|green bond/ })
    .first()
    .click()
  await expect(page.locator('video')).toHaveJSProperty('duration', 9)
  expect(violations).toEqual([])

  // The policy is in force: the workbench's own portal is an origin that the configuration does not name.
  await page.evaluate((url) => fetch(url).catch(() => undefined), sandbox.portalUrl)
  await expect.poll(() => violations).toEqual([`connect-src ${sandbox.portalUrl}`])
})
