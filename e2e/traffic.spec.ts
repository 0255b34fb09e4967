import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { connect, createServer } from 'node:net'
import { ControlClient } from '~workbench/protocol/client'
import { spawnWorkbench, temporaryFolder } from '~scripts/testing/serve'
import { download, expect, expectAccessible, file, notice, settled, signIn, test } from './support'

const CLIENT = 'client@pension.example'
const STORE = { as: CLIENT, to: '/document-store/acc-1001' }

const button = (scope, name) => scope.getByRole('button', { name, exact: true })
const link = (scope, name) => scope.getByRole('link', { name, exact: true })

async function openConsole(context, apiUrl, sandbox, path) {
  const page = await context.newPage()
  await page.goto(`${apiUrl}${path}?sandbox=${sandbox.id}`)
  return page
}

/** A workbench of the test's own, started as a user would. */
async function serve(flags, env) {
  const folder = temporaryFolder()
  const { output, stop } = await spawnWorkbench(folder.path, ['--built', ...flags], undefined, env)
  const listening = (name) => new RegExp(`${name} .*(http://[\\d.:]+)`).exec(output)[1]
  const [portalUrl, apiUrl] = [listening('Portal'), listening('Console')]
  return { portalUrl, apiUrl, control: new ControlClient(apiUrl), stop: () => stop().then(folder.remove) }
}

test('a reply is edited in the journal, judged as it is typed, and replayed @sweep', async ({
  page,
  context,
  workbench,
  sandbox,
  openPortal,
}) => {
  await openPortal(STORE)
  await settled(page)
  await sandbox.addFault({ match: { endpoint: 'listDocuments' }, effect: { kind: 'reply', body: 'An earlier edit' } })
  const journal = await openConsole(context, workbench.apiUrl, sandbox, '/journal')
  await button(journal, 'Edit and replay listDocuments').first().click()
  const editor = journal.getByLabel('Reply body')
  await expect(journal.getByText('This reply has all that the contract asks for.')).toBeVisible()
  const reply = JSON.parse(await editor.inputValue())
  await editor.fill('{"documents": ')
  await expect(journal.getByText('The portal cannot use this reply')).toBeVisible()
  reply.documents[0].title = 'From the bug report'
  await editor.fill(JSON.stringify({ ...reply, total: undefined }, null, 2))
  await expect(journal.getByLabel('Departures from the contract')).toHaveText('total: absent')
  await expectAccessible(journal)
  await button(journal, 'Make the rule').dblclick()
  await expect(notice(journal, 'Added the rule')).toBeVisible()
  expect((await sandbox.state()).faults).toHaveLength(2)

  await page.reload()
  await expect(link(page, 'From the bug report')).toBeVisible()
  await expect(journal.getByText('1 departure').first()).toBeVisible()
  const { name, bytes } = await download(journal, button(journal, 'Export as HAR'))
  expect(name).toMatch(/\.har$/)
  expect(JSON.parse(bytes).log.entries.some(({ response }) => /bug report/.test(response.content.text))).toBe(true)
})

test("a HAR of an unknown account opens on the user's page, from the console and from the fixture @sweep", async ({
  page,
  context,
  browser,
  workbench,
  sandbox,
  openHar,
  openReproduction,
}) => {
  const path = test.info().outputPath('visit.har')
  const production = await workbench.createSandbox()
  await production.create.document({ accountId: 'acc-1001', title: 'Seen only in production' })
  const recorder = await browser.newContext({ recordHar: { path } })
  const visitor = await recorder.newPage()
  await visitor.goto(production.url({ ...STORE, to: `${STORE.to}?search=production` }))
  await expect(link(visitor, 'Seen only in production')).toBeVisible()
  await settled(visitor)
  await recorder.close()
  await production.delete()
  const recorded = readFileSync(path, 'utf8').replaceAll('acc-1001', '0015g00000XyZ')
  writeFileSync(path, recorded.replaceAll('Sanne', 'Hendrikje').replaceAll(CLIENT, 'hendrikje@real.example'))

  const traffic = await openConsole(context, workbench.apiUrl, sandbox, '/traffic')
  const drop = (chosen) => traffic.locator('input[type=file]').setInputFiles(chosen)
  await drop(file('notes.har'))
  await expect(traffic.getByText('it is not a HAR file')).toBeVisible()
  await drop(path)
  await expect(traffic.getByText(/replies taken from visit.har/)).toBeVisible()
  await expect(traffic.getByText('Not a call of the contract')).toBeVisible()
  await expectAccessible(traffic)
  await page.goto(await traffic.getByRole('link', { name: 'Open the page that the user was on' }).getAttribute('href'))
  await expect(page).toHaveURL('/document-store/0015g00000XyZ?search=production')
  await expect(link(page, 'Seen only in production')).toBeVisible()
  await expect(page.getByText('Hendrikje').first()).toBeVisible()

  await button(traffic, 'Export').click()
  await expect(traffic.getByRole('checkbox', { name: 'Keep real data in the file' })).not.toBeChecked()
  const masked = test.info().outputPath('masked.repro.zip')
  writeFileSync(masked, (await download(traffic, button(traffic, 'Save the file'))).bytes)
  const expectMaskedScreen = async () => {
    await expect(page).toHaveURL(/document-store\/0\w{12}\?search=(?!production)[a-z]{10}$/)
    const search = new URL(page.url()).searchParams.get('search')
    await expect(link(page, new RegExp(`^[A-Z][a-z]{3} [a-z]{4} [a-z]{2} ${search}$`))).toBeVisible()
    await expect(page.getByText('Hendrikje')).toHaveCount(0)
  }

  await traffic.getByText(/^Anonymise/).click()
  await expect(traffic.getByText('were masked on the way in')).toBeVisible()
  await page.goto(sandbox.portalUrl)
  await expectMaskedScreen()
  await openReproduction(masked)
  await expectMaskedScreen()
  await openHar(path)
  await expectMaskedScreen()
  await link(page, 'Performance').click()
  await expect(page).toHaveURL(/performance\/0\w{12}$/)
  await expect(page.getByRole('table').first()).toBeVisible()
})

test('documents come from a loose upstream, which may refuse the token, and are kept for work offline @sweep', async ({
  page,
  context,
  sandbox: staging,
}) => {
  await staging.setDialect('loose')
  await staging.create.document({ accountId: 'acc-1003', title: 'Only on staging' })
  const { idToken } = await staging.tokens('outsider@fondo.example')
  const flags = ['--upstream', `documents=${staging.config.apiHost}`, '--upstream-account', 'acc-1001=acc-1003']
  const local = await serve(flags, { UPSTREAM_TOKEN: idToken })
  try {
    const sandbox = await local.control.createSandbox()
    await page.goto(sandbox.url({ ...STORE, to: `${STORE.to}?search=staging` }))
    await expect(link(page, 'Only on staging')).toBeVisible()
    await settled(page)
    // The badge's shadow root is closed, so only the accessibility tree has its text.
    const devtools = await context.newCDPSession(page)
    await expect
      .poll(async () => JSON.stringify(await devtools.send('Accessibility.getFullAXTree')))
      .toContain('Real data')

    await staging.addFault({ match: {}, effect: { kind: 'status', status: 401 } })
    await page.reload()
    await expect(page.getByText(/The upstream documents .* refused the token/).first()).toBeVisible()
    await expect(page).toHaveURL(/document-store/)

    const journal = await openConsole(context, local.apiUrl, sandbox, '/journal')
    await expect(journal.getByText('Upstream: documents').first()).toBeVisible()
    await button(journal, 'Keep upstream replies').click()
    await expect(notice(journal, /^Kept \d+ repl/)).toBeVisible()
    await page.reload()
    await expect(link(page, 'Only on staging')).toBeVisible()
  } finally {
    await local.stop()
  }
})

/** As `docker run -p`: another port, and nothing else changed. */
async function forwarder() {
  const mapping = { targetPort: 0, url: '', server: undefined }
  mapping.server = createServer((outside) => {
    const inside = connect(mapping.targetPort, '127.0.0.1')
    for (const socket of [outside, inside]) socket.on('error', () => [outside, inside].forEach((end) => end.destroy()))
    outside.pipe(inside).pipe(outside)
  })
  await once(mapping.server.listen(0, '127.0.0.1'), 'listening')
  mapping.url = `http://127.0.0.1:${mapping.server.address().port}`
  return mapping
}

test('behind a port mapping, sign-in, an upload and a mail link use the public addresses @sweep', async ({ page }) => {
  const [portal, api] = [await forwarder(), await forwarder()]
  const local = await serve(['--public-url', `${portal.url}/`, '--public-api-url', api.url])
  portal.targetPort = Number(new URL(local.portalUrl).port)
  api.targetPort = Number(new URL(local.apiUrl).port)
  const origins = new Set()
  page.on('request', (request) => request.url().startsWith('http') && origins.add(new URL(request.url()).origin))
  try {
    await page.goto(`${portal.url}/document-store/req-101/acc-1001`)
    await signIn(page, CLIENT)
    const zone = page.getByRole('group', { name: 'File 1', exact: true })
    await zone.locator('input[type=file]').setInputFiles(file('answer.pdf'))
    await expect(zone).toContainText('Uploaded successfully')
    await button(page, 'Submit').click()
    await expect(page.getByText(/^Submitted on/)).toBeVisible()

    const mail = await (await local.control.sandbox('default')).mail()
    await page.goto(mail.map(({ text }) => /http\S+req-101\S*/.exec(text)?.[0]).find(Boolean))
    await expect(page).toHaveURL(`${portal.url}/document-store/req-101/acc-1001`)
    await expect(page.getByText('answer.pdf').first()).toBeVisible()

    await page.goto(`${api.url}/journal`)
    await button(page, 'Clear the journal').click()
    await expect(page.getByText('No calls yet')).toBeVisible()
    expect(origins).toEqual(new Set([portal.url, api.url]))
  } finally {
    await local.stop()
    for (const { server } of [portal, api]) server.close()
  }
})
