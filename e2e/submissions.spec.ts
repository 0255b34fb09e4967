import { randomBytes } from 'node:crypto'
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { ControlClient } from '~workbench/protocol/client'
import { spawnWorkbench, temporaryFolder } from '~scripts/testing/serve'
import { eicarText } from '~seeds/samples/eicar'
import { download, expect, expectAccessible, file, notice, settled, test } from './support'

const CLIENT = 'client@pension.example'
const REQUEST = { as: CLIENT, to: '/document-store/req-101/acc-1001' }

const button = (page, name) => page.getByRole('button', { name, exact: true })
const zone = (page, number = 1) => page.getByRole('group', { name: `File ${number}`, exact: true })
const choose = (page, files, number = 1) => zone(page, number).locator('input[type=file]').setInputFiles(files)

async function upload(page, chosen, number = 1) {
  await choose(page, chosen, number)
  await expect(zone(page, number)).toContainText('Uploaded successfully')
}

async function submit(page) {
  await button(page, 'Submit').click()
  await expect(page.getByText(/^Submitted on/)).toBeVisible()
}

function onDisk(name, bytes) {
  const path = test.info().outputPath(name)
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, bytes)
  return path
}

/** A drop from the desktop. Only the browser itself can put a folder in one. */
async function drop(page, paths) {
  await zone(page).scrollIntoViewIfNeeded()
  const { x, y, width, height } = await zone(page).getByText('Drop a file here').boundingBox()
  const devtools = await page.context().newCDPSession(page)
  const event = { x: x + width / 2, y: y + height / 2, data: { items: [], files: paths, dragOperationsMask: 1 } }
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await devtools.send('Input.dispatchDragEvent', { type, ...event })
}

test('a submitted file downloads byte for byte after a restart @sweep', async ({ page }) => {
  test.slow()
  const folder = temporaryFolder()
  const bytes = randomBytes(3 * 1024 ** 2)
  let workbench = await spawnWorkbench(folder.path)
  const defaultSandbox = () => new ControlClient(new URL(workbench.apiUrl).origin).sandbox('default')
  try {
    const sandbox = await defaultSandbox()
    await sandbox.setScanner({ outcome: 'clean', afterPolls: 1 })
    await page.goto(sandbox.url({ as: CLIENT, to: '/ongoing-process/acc-1001' }), { waitUntil: 'commit' })
    await page.getByRole('link', { name: 'Upload Authorised signatory list' }).click()
    await choose(page, onDisk('Überblick Q3 (final) v2.xlsx', bytes))
    await expect(zone(page).getByRole('progressbar')).toHaveAttribute('aria-valuenow', '100')
    await expect(zone(page)).toContainText('Uploaded successfully')
    await submit(page)

    await workbench.stop()
    workbench = await spawnWorkbench(folder.path)
    await page.goto((await defaultSandbox()).url(REQUEST), { waitUntil: 'commit' })
    const saved = await download(page, button(page, 'Download'))
    expect(saved.name).toBe('Überblick Q3 (final) v2.xlsx')
    expect(saved.bytes.equals(bytes)).toBe(true)
  } finally {
    await workbench.stop()
    folder.remove()
  }
})

test('each bad ending of an upload has its own message, and none can be submitted @sweep', async ({
  page,
  sandbox,
  openPortal,
}) => {
  const calls = async (name) => (await sandbox.journal()).filter(({ endpoint }) => endpoint === name).length
  const message = zone(page).getByRole('alert')
  await openPortal(REQUEST)
  await page.getByLabel('Comment').fill('As agreed')

  await choose(page, file('virus.pdf', eicarText()))
  await expect(message).toContainText('The malware scan found a threat')
  await expect(button(page, 'Retry')).toBeHidden()

  await sandbox.setScanner({ outcome: 'timeout' })
  await choose(page, file('list.pdf'))
  await expect(message).toHaveText(
    'The scanning of the file(s) for malware is taking longer than expected. Please try again',
  )
  expect(await calls('getFileStatus')).toBe(1 + 5)

  await sandbox.setScanner({ outcome: 'error' })
  await button(page, 'Retry').click()
  await expect(message).toHaveText('An error occurred while uploading the file(s). Please try again')

  await sandbox.setScanner({ outcome: 'clean' })
  await sandbox.addFault({ match: { endpoint: 'PutObject' }, effect: { kind: 'status', status: 500 }, times: 1 })
  await button(page, 'Retry').click()
  await expect(message).toHaveText('Your upload could not be submitted due to an error.')
  await button(page, 'Submit').click()
  await expect(page.getByText('Add a file before submitting.')).toBeVisible()
  await expectAccessible(page)
  expect(await calls('submitDocument')).toBe(0)

  await button(page, 'Retry').click()
  await expect(zone(page)).toContainText('Uploaded successfully')
  await submit(page)
  await expect(page.getByRole('list', { name: 'Revisions' })).toContainText('As agreed')
})

test('a request goes round the loop between staff and a client', async ({ page, sandbox, openPortal }) => {
  const [staff, title] = ['manager@assetmanager.example', 'Board resolution']
  await openPortal({ as: staff, to: '/ongoing-process/acc-1001' })
  await page.getByRole('link', { name: 'Request a new document' }).click()
  await page.getByLabel('Title').fill(title)
  await page.getByLabel('What to send').fill('The resolution that approves the transition.')
  await button(page, 'Next').click()
  await button(page, 'Send request').click()
  await expect(page).not.toHaveURL(/add-request/)

  await openPortal({ as: CLIENT, to: '/ongoing-process/acc-1001' })
  await page.getByRole('link', { name: `Upload ${title}` }).click()
  await choose(page, file('resolution.pdf', eicarText()))
  await expect(zone(page)).toContainText('The malware scan found a threat')
  await upload(page, file('resolution.pdf'))
  await submit(page)
  const to = new URL(page.url()).pathname

  await openPortal({ as: staff, to })
  await button(page, 'Request a revision').click()
  await page.getByLabel('What needs to change?').fill('The chair has not signed it.')
  await button(page, 'Request revision').click()
  await expect(notice(page, 'Request has been updated')).toBeVisible()

  const signed = file('resolution signed.pdf', randomBytes(50_000))
  await openPortal({ as: CLIENT, to })
  await expect(page.getByText('The chair has not signed it.')).toBeVisible()
  await upload(page, signed)
  await submit(page)

  await openPortal({ as: staff, to })
  await expect(page.getByRole('list', { name: 'Revisions' }).getByRole('heading')).toHaveText([
    'Version 2',
    'Version 1',
  ])
  expect(await download(page, button(page, 'Download'))).toEqual({ name: signed.name, bytes: signed.buffer })

  const mail = (await sandbox.mail()).reverse().filter((sent) => [CLIENT, staff].includes(sent.to))
  expect(mail.map((sent) => [sent.to, sent.subject])).toEqual([
    [CLIENT, expect.stringContaining(title)],
    [staff, `Pensioenfonds Waterlinie submitted '${title}'`],
    [CLIENT, `Revision needed: ${title}`],
    [staff, `Pensioenfonds Waterlinie submitted '${title}'`],
  ])
})

test('a draft waits for the client, and its files come back under their names', async ({ page, openPortal }) => {
  const names = ['REPORT.PDF', "Board's “final” #1 100% 年报.docx"]
  await openPortal({ as: CLIENT, to: '/document-store/req-104/acc-1001' })
  await button(page, 'Remove Standard settlement instructions.pdf').click()
  await button(page, 'Remove').click()
  await expect(page.getByRole('alertdialog')).toBeHidden()
  await upload(page, file(names[0]))
  await button(page, 'Add another file').click()
  await upload(page, file(names[1]), 2)
  await page.getByLabel('Comment').fill('Both markets')
  await button(page, 'Save draft').click()
  await expect(notice(page, 'Your draft has been saved')).toBeVisible()

  await page.getByRole('main').getByRole('link', { name: 'Ongoing process' }).click()
  await page.getByRole('link', { name: 'Continue Standard settlement instructions' }).click()
  await page.reload()
  await expect(page.getByLabel('Comment')).toHaveValue('Both markets')
  await submit(page)
  await expect(page.getByRole('list', { name: 'Revisions' }).locator('strong')).toHaveText(names)
  for (const name of names)
    expect(await download(page, button(page, `Download ${name}`))).toEqual({ name, bytes: file(name).buffer })
})

test('dropped files and folders are checked, and the form keeps what was typed', async ({ page, openPortal }) => {
  await openPortal({ as: CLIENT, to: '/send-document/acc-1001' })
  await page.getByLabel('Title').fill('Minutes of the board')
  const minutes = onDisk('board/minutes.pdf', 'Minutes')
  const message = zone(page).getByRole('alert')
  await drop(page, [dirname(minutes)])
  await expect(message).toContainText('A folder cannot be uploaded')
  await drop(page, [minutes, onDisk('agenda.pdf', 'Agenda')])
  await expect(message).toHaveText('Only one file is allowed')
  await drop(page, [onDisk('notes.txt', 'Notes')])
  await expect(message).toHaveText("notes.txt has invalid file type and couldn't be uploaded.")
  await drop(page, [minutes])
  await expect(zone(page)).toContainText('Uploaded successfully')
  await submit(page)
  await page.getByRole('main').getByRole('link', { name: 'Ongoing process' }).click()
  await expect(page.getByRole('region', { name: 'Submitted documents' })).toContainText('Minutes of the board')
})

test('an upload can be cancelled, leaving in the middle warns, and a failed transfer ends the others @sweep', async ({
  page,
  sandbox,
  openPortal,
}) => {
  await sandbox.addFault({ match: { endpoint: 'PutObject' }, effect: { kind: 'hang' } })
  await openPortal(REQUEST)
  await choose(page, file('list.pdf'))
  await button(page, 'Submit').click()
  await expect(page.getByText('Wait until the upload has finished')).toBeVisible()
  await page.getByRole('main').getByRole('link', { name: 'Ongoing process' }).click()
  await button(page.getByRole('alertdialog', { name: 'Leave this page?' }), 'Stay').click()
  await button(page, 'Cancel upload').click()
  await expect(zone(page)).toContainText('Upload cancelled')

  await page.getByLabel('Comment').fill('In two parts')
  await sandbox.clearFaults()
  await sandbox.addFault({ match: { endpoint: 'PutObject' }, effect: { kind: 'hang' }, times: 1 })
  await sandbox.addFault({ match: { endpoint: 'PutObject' }, effect: { kind: 'status', status: 500 }, times: 1 })
  await button(page, 'Retry').click()
  await button(page, 'Add another file').click()
  await choose(page, file('annex.pdf'), 2)
  await expect(page.getByRole('alert')).toHaveText(Array(2).fill('Your upload could not be submitted due to an error.'))
  await expect(page.getByLabel('Comment')).toHaveValue('In two parts')
  await button(zone(page), 'Retry').click()
  await expect(zone(page)).toContainText('Uploaded successfully')
  await button(page, 'Submit').click()
  await expect(page.getByText('Retry or remove the file that did not arrive.')).toBeVisible()
  await button(page, 'Remove annex.pdf').click()
  await expect(page.getByRole('alert')).toHaveCount(0)
})

test('a client deletes a draft that they started @sweep', async ({ page, openPortal }) => {
  await openPortal({ as: CLIENT, to: '/send-document/acc-1001' })
  await page.getByLabel('Title').fill('Funding letter')
  await button(page, 'Save draft').click()
  // The list is read just before the write, so a reply that is reused would still show the draft.
  await expect(button(page, 'Delete draft')).toBeVisible()
  await page.getByRole('main').getByRole('link', { name: 'Ongoing process' }).click()
  await page.getByRole('link', { name: 'Funding letter', exact: true }).click()
  await button(page, 'Delete draft').click()
  await button(page.getByRole('alertdialog', { name: "Delete the draft 'Funding letter'?" }), 'Delete').click()
  await expect(notice(page, 'Documents successfully deleted')).toBeVisible()
  await expect(page.getByText('2 of 6 documents submitted')).toBeVisible()
  await settled(page)
  await expect(page.getByText('Funding letter')).toHaveCount(0)
})
