import { expect, it } from 'vitest'
import { api } from '~contract'
import { callerAs, callsTo, see, visit } from '~portal/testing/hands'
import { newSandbox, screen, waitFor } from '~portal/testing/pages'
import { HELD_REQUEST, LOST } from '~portal/testing/saving'
import { ADMIN, PENSION, REGIONAL } from '~portal/testing/write-journeys'
import { hasOnlyKnownPlaceholders, titleOf } from './title-pattern'

async function open(sandbox, names, as = ADMIN) {
  const hands = await visit(sandbox, as, '/add-documents')
  const drop = (...more) =>
    hands.user.upload(
      document.querySelector('input[type=file]'),
      more.map((name) => new File([name], name)),
    )
  await drop(...names)
  await hands.press(/^Other/)
  return { ...hands, drop }
}

const row = (name) => screen.getAllByText(name, { selector: 'th div' })[0].closest('tr')
const shows = (name, text) => waitFor(() => expect(row(name)).toHaveTextContent(text))
const sent = async (sandbox) =>
  (await callsTo(sandbox, 'createDocument'))
    .map(({ request }) => JSON.parse(request.body))
    .map(({ file, portalAccountId }) => `${file.name} to ${portalAccountId}`)
    .sort()

it('fills in a title pattern, and refuses a mistyped one', () => {
  const account = { id: '1', name: 'Fonds {code} $&', mandateCode: 'NL1', region: null }
  expect(titleOf('{ Account } {code}: {FILE}', 'Q3_report.pdf', account)).toBe('Fonds {code} $& NL1: Q3 report')
  expect(['{file}', '{acount}', '{account', 'Q3}'].map(hasOnlyKnownPlaceholders)).toEqual([true, false, false, false])
})

it('sends no doubtful file until its doubt is settled', async () => {
  const sandbox = await newSandbox()
  await sandbox.changeData([{ create: 'account', values: { id: 'acc-b', mandateCode: 'NLWAT001B', historyMonths: 0 } }])
  const { press, fill, user } = await open(sandbox, [
    'NLWAT001B.pdf',
    'NLWAT001C.pdf',
    'NLWAT0012.pdf',
    'ITVAL003 BESCH002.pdf',
    'LUMIR004 a.pdf',
    'LUMIR004 b.pdf',
    'DEGRU005.exe',
  ])
  await see('7 files: 1 ready, 5 held back, 1 failed')
  await shows('NLWAT001C.pdf', 'Account not sure')
  await shows('NLWAT0012.pdf', 'No account')
  await shows('ITVAL003 BESCH002.pdf', 'Several accounts')
  await shows('LUMIR004 a.pdf', 'Two files for one account')
  await shows('DEGRU005.exe', 'has invalid file type')
  expect(screen.getByLabelText('Accounts without a file', { selector: 'table' })).toHaveTextContent('NLWAT001')
  await press('Publish 1 document', 'Publish')
  await see('1 published')
  expect(await sent(sandbox)).toEqual(['NLWAT001B.pdf to acc-b'])

  await user.click(row('ITVAL003 BESCH002.pdf').querySelector('button'))
  await press(/^Fondo Pensione Valdorsa ITVAL003/, 'Include anyway: LUMIR004 a.pdf')
  await fill('Title pattern', 'Letter {code}')
  await shows('LUMIR004 a.pdf', 'Remove one, or give each its own title')
  await press('Change the title of LUMIR004 a.pdf')
  await fill('Title', 'Appendix')
  await press('Use this title', 'Publish 2 documents', 'Publish')
  await see('3 published')
  expect(await sent(sandbox)).toEqual([
    'ITVAL003 BESCH002.pdf to acc-1003',
    'LUMIR004 a.pdf to acc-1004',
    'NLWAT001B.pdf to acc-b',
  ])
})

it("holds back what a colleague has published meanwhile, and another region's file", async () => {
  const sandbox = await newSandbox()
  const { press, drop } = await open(sandbox, ['NLWAT001 letter.pdf', 'ITVAL003 letter.pdf'], REGIONAL)
  await see('2 files: 1 ready, 1 held back')
  const colleague = await callerAs(sandbox, ADMIN)
  const file = await colleague.upload('nlwat001 LETTER.pdf')
  await colleague(api.createDocument, { body: { title: 'Their letter', portalAccountId: PENSION, file } })
  await press('Publish 1 document', 'Publish')
  await shows('NLWAT001 letter.pdf', "The account has 'Their letter'")
  expect(await sent(sandbox)).toEqual(['nlwat001 LETTER.pdf to acc-1001'])

  await drop(...Array.from({ length: 199 }, (_, number) => `${number}.pdf`))
  await see('A batch holds at most 200 files, and this would make 201')
})

it('retries a failed row alone, and finds a row whose reply was lost', async () => {
  const sandbox = await newSandbox()
  const fault = (portalAccountId, effect) =>
    sandbox.addFault({ match: { endpoint: 'createDocument', body: { portalAccountId } }, effect, times: 1 })
  await fault(PENSION, { kind: 'status', status: 400, message: 'Not today' })
  await fault('acc-1003', LOST)
  const { press } = await open(sandbox, ['NLWAT001.pdf', 'ITVAL003.pdf'])
  await press('Publish 2 documents', 'Publish')
  await see('2 files: 1 published, 1 failed')
  await shows('NLWAT001.pdf', 'Not today')
  await press('Retry NLWAT001.pdf')
  await see('2 files: 2 published')
  expect(await sent(sandbox)).toEqual([
    'ITVAL003.pdf to acc-1003',
    'NLWAT001.pdf to acc-1001',
    'NLWAT001.pdf to acc-1001',
  ])
})

it('repeats an unconfirmed row only on purpose, also in a later visit', async () => {
  const sandbox = await newSandbox()
  await sandbox.addFault({ match: { endpoint: 'createDocument' }, effect: { kind: 'status', status: 504 } })
  const { press, drop } = await open(sandbox, ['ITVAL003.pdf'])
  await press('Publish 1 document', 'Publish')
  await shows('ITVAL003.pdf', 'Not known')
  await press('Retry ITVAL003.pdf', 'Do not send')
  await shows('ITVAL003.pdf', 'Not known')

  await press('Admin home', 'Publish many documents')
  await see('Drop files here')
  await drop('ITVAL003.pdf')
  await shows('ITVAL003.pdf', 'May still arrive')
  expect(await sent(sandbox)).toHaveLength(1)
})

it('does not hold back in a later visit what is known not to have arrived', async () => {
  const sandbox = await newSandbox()
  await sandbox.addFault({ match: { endpoint: 'createDocument' }, effect: { kind: 'status', status: 500 } })
  const { press, drop } = await open(sandbox, ['ITVAL003.pdf'])
  await press('Publish 1 document', 'Publish')
  await see('1 failed')

  await press('Admin home', 'Leave', 'Publish many documents')
  await see('Drop files here')
  await drop('ITVAL003.pdf')
  await see('1 ready')
})

it('sends four at a time, and Stop takes back the rest', async () => {
  const sandbox = await newSandbox()
  const { rows } = await sandbox.rows('accounts', { limit: 6 })
  await sandbox.addFault({ match: { endpoint: 'createDocument' }, effect: HELD_REQUEST })
  const { press } = await open(
    sandbox,
    rows.map(({ mandateCode }) => `${mandateCode}.pdf`),
  )
  await press('Publish 6 documents', 'Publish')
  await sandbox.waitForHeld({ endpoint: 'createDocument' }, { nth: 4 })
  await see('Publishing: 0 of 6')
  await press('Stop')
  for (const { id } of await sandbox.held()) await sandbox.release(id)
  await see('6 files: 4 published, 2 ready')
})
