// Each browser saves a reply, and the lack of one, in its own way.
import { gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { useFake } from '~fake/testing/harness'
import { ACCOUNTS, DETAILS, details, DOCUMENTS, entry, har, harText, list } from './testing/har-files'

const fake = useFake()

async function replay(entries) {
  const sandbox = await fake.sandbox()
  return { sandbox, report: await sandbox.importHar(har(entries), { keepRealData: true }) }
}

test('what browsers really save is taken or skipped, with the reason', async () => {
  const sandbox = await fake.sandbox()
  const avatar = `GET ${ACCOUNTS}/user-avatar`
  const entries = [
    entry(`OPTIONS ${DETAILS}`, undefined, { status: 204 }),
    entry('GET https://portal.real.example/assets/app.js', 'code'),
    details(Buffer.from('\ufeff{"userId":"Zoë"}').toString('base64'), { content: { encoding: 'base64' } }),
    details(undefined, { status: 304 }),
    entry(avatar, undefined, { status: 304 }),
    entry(avatar, undefined, { content: { size: 90 } }),
    entry(avatar, '{"avatar":"AA', { content: { size: 2_000_000 } }),
    { ...entry(avatar, undefined, { status: 0, _error: 'net::ERR_ABORTED' }), time: 20 },
    entry(avatar, gzipSync('{}').toString('base64'), { content: { encoding: 'base64' } }),
    entry(avatar, gzipSync('{}').toString('latin1')),
    entry(avatar, undefined, { status: 0, _error: 'net::ERR_CONNECTION_RESET' }),
    entry(`POST ${DOCUMENTS}/documents/download`, { url: 'https://s3.real.example/a' }),
    entry(`POST /management${ACCOUNTS}/client-accounts/admin-client-accounts`, '<html>'),
    null,
  ]
  const { taken, skipped } = await sandbox.importHar(new Blob(['\ufeff', harText(entries)]))
  expect(taken.map(({ endpoint, status, departures }) => [endpoint, status, departures?.isUsable])).toEqual([
    ['getUserDetails', 200, true],
    ['getUserDetails', 200, true],
    ['getOwnAvatar', 0, undefined],
    ['listManagedAccounts', 200, false],
  ])
  expect(taken[0].departures.gaps).toContain('email: absent')
  expect(skipped.map(({ reason, count }) => `${count} ${reason}`)).toEqual(
    [
      /^1 A CORS/,
      /^1 Not a call/,
      /^1 .*not save/,
      /^1 .*cut/,
      /^1 No reply/,
      /^2 .*compressed/,
      /^1 Signed/,
      /^1 The entry/,
      /^1 Not mod/,
    ].map((reason) => expect.stringMatching(reason)),
  )
  await sandbox.anonymous.get(DETAILS).expect(200, { userId: 'Zoë' })
  await expect(sandbox.anonymous.get(`${ACCOUNTS}/user-avatar/`)).rejects.toThrow()
})

test.each([
  ['Firefox, which was told to keep no bodies', { content: { size: -1, comment: 'Not included' } }, /not save/],
  ['Safari, for a redirect', { status: 302, content: { mimeType: 'x-unknown' } }, /redirect/],
  ['Playwright, with attached bodies', { content: { size: 9, _file: 'ab12.json' } }, /'embed'/],
])('an entry of %s is skipped', async (_browser, options, reason) => {
  const { report } = await replay([list({}), details(undefined, options)])
  expect(report.skipped).toEqual([{ reason: expect.stringMatching(reason), count: 1, examples: [expect.any(String)] }])
})

const FROM_PORTAL = [{ name: 'Origin', value: 'https://portal.real.example' }]
const gatewayError = (name) => {
  const { request, response } = details({ message: 'Timeout' }, { status: 504, headers: FROM_PORTAL })
  return { request, response: { ...response, headers: [{ name, value: '*' }] } }
}
const unanswered = (time, options) => ({ ...details(undefined, { status: 0, ...options }), time })

test.each([
  ["Chrome's gateway error without CORS", 'drop', () => details('', { status: 504, _error: 'net::ERR_FAILED' })],
  ["Firefox's", 'drop', () => gatewayError('Server')],
  ['one with CORS', 'reply', () => gatewayError('Access-Control-Allow-Origin')],
  ["Chrome's timeout", 'hang', () => unanswered(30_002, { _error: 'net::ERR_ABORTED' })],
  ['a timeout within the body', 'hang', () => unanswered(30_002, { status: 200, _error: 'net::ERR_ABORTED' })],
  ["Playwright's timeout", 'hang', () => unanswered(-1, { status: -1, _failureText: 'net::ERR_ABORTED' })],
  ["Firefox's timeout", 'hang', () => unanswered(30_002)],
  ["Firefox's failure", 'drop', () => unanswered(0)],
  ['a call that was blocked', 'drop', () => unanswered(2, { _error: 'net::ERR_BLOCKED_BY_CLIENT' })],
  ['a call that was still under way', 'hang', () => unanswered(0, { _error: null })],
])('%s replays as a %s', async (_what, kind, make) => {
  const { sandbox } = await replay([make()])
  expect((await sandbox.operations.call('getReplay')).replies).toMatchObject([{ effect: { kind } }])
})

test('a call that ended because another page was loaded is no failure', async () => {
  const load = () => ({ ...entry('GET https://portal.real.example/', ''), _resourceType: 'document' })
  const { report } = await replay([unanswered(0), unanswered(-1, { _error: 'cancelled' }), load(), list({})])
  expect(report.taken).toMatchObject([{ endpoint: 'listDocuments' }])
  expect(report.skipped).toContainEqual(expect.objectContaining({ count: 2, reason: expect.stringMatching(/^No rep/) }))
})

test('a timeout keeps its caller waiting, and is one again in an exported HAR', async () => {
  const { sandbox, report } = await replay([unanswered(30_002, { _error: 'net::ERR_ABORTED' })])
  const call = (await sandbox.as(report.start.as)).get(DETAILS)
  call.end(() => {})
  await sandbox.waitForCall({ endpoint: 'getUserDetails', status: 0 })
  call.abort()
  await sandbox.importHar(await sandbox.exportHar())
  expect((await sandbox.operations.call('getReplay')).replies).toMatchObject([{ effect: { kind: 'hang' } }])
})
