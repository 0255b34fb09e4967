import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { text } from 'node:stream/consumers'
import { describe, expect, test } from 'vitest'
import { useFake } from '~fake/testing/harness'
import { BUNDLE, runCommand, writeConfig } from '~scripts/testing/command-line'
import { freePort } from '../servers/free-port'
import { BREAKAGES, CREDENTIALS, gateFor, lastingRows } from './testing/gate'
import { ADMIN, check, hostInFront, testFolder } from './testing/hosts'

const fake = useFake()

test.each(['exact', 'sparse', 'loose'])(
  'in the %s dialect the gate is green when sound, and red for each breakage',
  async (dialect) => {
    const sandbox = await fake.sandbox({ dialect })
    const before = lastingRows(sandbox)
    const gate = await gateFor(sandbox)
    await gate.run('--update-baseline')
    const sound = await gate.run()
    expect(sound.code, sound.stdout + sound.stderr).toBe(0)
    expect(sound.stdout).toContain('drafts: safe, and turned on.\nremoveSavedFiles: safe, and turned on.')
    expect(sound.stdout).not.toMatch(/its journey|unconfirmed/)
    for (const [name, { arrange, says }] of Object.entries(BREAKAGES)) {
      await arrange(sandbox, gate.quirks)
      const { code, stdout } = await gate.run()
      expect.soft(stdout, name).toMatch(says)
      expect.soft(code, name).toBe(1)
      await sandbox.clearFaults()
      Object.assign(gate.quirks, { onRequest() {}, onReply() {} })
    }
    expect(lastingRows(sandbox)).toEqual(before)
  },
  240_000,
)

test("the sign-in and the calls go through the company's proxy, unless NO_PROXY spares their host", async () => {
  const sandbox = await fake.sandbox()
  const closed = `http://127.0.0.1:${await freePort()}`
  const proxy = await hostInFront(sandbox, { onRequest: (call) => (call.url = call.url.replace(closed, '')) })
  const identity = { ...sandbox.config.identity, endpoint: `${closed}/cognito` }
  const config = writeConfig(testFolder().path, { ...sandbox.config, apiHost: closed, identity })
  const run = (no_proxy) =>
    runCommand(['check', '--config', config, '--service', 'funds'], { ...CREDENTIALS, http_proxy: proxy, no_proxy })
  expect(await run('')).toMatchObject({ code: 0, stderr: '' })
  expect((await run('127.0.0.1')).stderr).toContain('the user pool cannot be reached')
})

test.each(['--baseline', '--junit', '--account'])('%s with an unset variable is refused, not ignored', async (flag) =>
  expect(await runCommand(['check', flag, ''])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('It cannot be empty'),
  }),
)

describe('the journeys', () => {
  const writes = (sandbox, options = {}) => check(sandbox, { writes: true, service: 'documents', ...options })
  const fail = (sandbox, endpoint, effect = { kind: 'status', status: 500 }) =>
    sandbox.addFault({ match: { endpoint }, effect })

  test("put the user's settings back, and mail only about the answer, whose call has no switch for it", async () => {
    const sandbox = await fake.sandbox()
    const admin = await sandbox.as(ADMIN)
    const { userId } = (await admin.get('/csp-accounts-api/v1/user-details')).body
    const settings = async () => [
      (await admin.post('/csp-notification-api/v1/notification').send({ userId }).expect(200)).body,
      (await admin.post('/csp-accounts-api/v1/fund-documents/notifications-config').send({ userId }).expect(200)).body,
      (await admin.get('/csp-accounts-api/v1/user-preferences').expect(200)).body,
      (await admin.post('/csp-funds-api/v1/funds/client/favourite').send({ clientId: 'acc-1001' }).expect(200)).body,
    ]
    const [before, earlierMail] = [await settings(), (await sandbox.mail()).map(({ id }) => id)]
    const { passed, about } = await writes(sandbox, { service: undefined })
    expect(passed).toBe(true)
    for (const name of ['setNotification', 'setFundNotification', 'updatePreferences', 'removeFundFavourite'])
      expect(about(name).verdict, name).toBe('works')
    expect(await settings()).toEqual(before)
    const subjects = (await sandbox.mail()).filter(({ id }) => !earlierMail.includes(id)).map(({ subject }) => subject)
    expect([...new Set(subjects)]).toEqual([expect.stringMatching(/submitted 'PortalCheck-\w+ request'$/)])
  })

  test('do not call a record left behind that the host refused to make', async () => {
    const sandbox = await fake.sandbox()
    for (const name of ['createRequest', 'createSubmission', 'createDocument', 'listDocuments'])
      await fail(sandbox, name, { kind: 'status', status: 403 })
    expect((await writes(sandbox)).run.leftovers).toEqual([])
  })

  test('find out that savedFiles names the files to keep, which is no failure while it is off', async () => {
    const sandbox = await fake.sandbox()
    const otherFile = sandbox.db().$client.prepare("select id from files where name like '%-second.pdf'").pluck()
    const onRequest = (call) => {
      if (call.body && call.url.endsWith('/savedFiles'))
        call.body = JSON.stringify({ ...JSON.parse(call.body), fileIds: [otherFile.get()] })
    }
    const config = { apiHost: await hostInFront(sandbox, { onRequest }), extensions: [] }
    const { about, run, passed } = await writes(sandbox, { config })
    expect(about('removeSavedFiles')).toMatchObject({
      verdict: 'fails, but is turned off',
      details: ['it answered with success, but it kept the file that was named, and removed the other'],
    })
    expect(run.sections.extensions).toEqual([
      'drafts: safe to turn on.',
      'removeSavedFiles: not safe, so leave it off. See removeSavedFiles.',
      'resendInvitation: not known, since resendInvitation was not checked.',
    ])
    expect(passed).toBe(true)
  })

  test("remove a record whose reply was an error, and leave alone another's whose id a reply gives", async () => {
    const sandbox = await fake.sandbox()
    const before = lastingRows(sandbox)
    await fail(sandbox, 'createDocument', { kind: 'fail-after-commit' })
    await fail(sandbox, 'createRequest', {
      kind: 'patch',
      operations: [{ op: 'replace', path: '/documentId', value: 'req-101' }],
    })
    const { about, run } = await writes(sandbox)
    expect([about('createDocument').verdict, about('downloadDocuments').verdict]).toEqual(['fails', 'not known'])
    expect(run.leftovers).toEqual([])
    expect(lastingRows(sandbox)).toEqual(before)
  })

  test('list what they could not remove', async () => {
    const sandbox = await fake.sandbox()
    await fail(sandbox, 'deleteDocuments')
    const { run } = await writes(sandbox)
    const left = lastingRows(sandbox)[0].filter(({ title }) => title.startsWith('PortalCheck'))
    expect(run.leftovers.toSorted()).toEqual(
      left.map(({ title }) => `'${title}' in the account acc-1001 (undoing it stopped at deleteDocuments)`).toSorted(),
    )
    expect(left).toHaveLength(6)
  })

  test('fail a write that only says that it worked, and a download of other bytes', async () => {
    const sandbox = await fake.sandbox()
    await fail(sandbox, 'requestRevision', { kind: 'reply', body: {} })
    await sandbox.addFault({ match: { endpoint: 'GetObject' }, effect: { kind: 'reply', body: 'other' }, skip: 1 })
    const { having } = await writes(sandbox)
    expect(having('failed')).toEqual({
      requestRevision: ['it answered with success, but a read does not show the state REVISION_REQUIRED'],
      downloadDocuments: [expect.stringMatching(/its link gave 5 bytes that are not the \d+ that were uploaded/)],
    })
  })

  test('make no document as a client, who could not remove it', async () => {
    const sandbox = await fake.sandbox()
    const { about, passed } = await writes(sandbox, { as: 'client@pension.example' })
    expect([about('PutObject').verdict, about('createSubmission').verdict, passed]).toEqual([
      'works',
      'not known',
      true,
    ])
  })

  test('undo what they did when the run is cancelled', async () => {
    const sandbox = await fake.sandbox()
    const before = lastingRows(sandbox)
    const gate = await gateFor(sandbox)
    const child = spawn(process.execPath, [...BUNDLE, ...gate.args, '--update-baseline'], {
      env: { ...process.env, ...CREDENTIALS },
    })
    gate.quirks.onRequest = async ({ method, url }) => {
      if (method !== 'POST' || !url.endsWith('?type=submit')) return
      child.kill('SIGTERM')
      await once(child.stderr, 'data')
    }
    const [stdout, [code]] = await Promise.all([text(child.stdout), once(child, 'exit')])
    expect([code, stdout]).toEqual([1, expect.stringContaining('The run was interrupted')])
    expect(lastingRows(sandbox)).toEqual(before)
  })
})

describe('the command', () => {
  const run = async (sandbox, flags, environment = {}) => {
    const config = writeConfig(testFolder().path, sandbox.config)
    return runCommand(['check', '--config', config, ...flags], { ...CREDENTIALS, ...environment })
  }

  test('fails without a baseline too, on a host where nobody can upload', async () => {
    const sandbox = await fake.sandbox()
    await sandbox.addFault({ match: { endpoint: 'PutObject' }, effect: { kind: 'status', status: 500 } })
    const { code, stdout } = await run(sandbox, ['--service', 'documents', '--account', 'acc-1001', '--writes'])
    expect([code, stdout]).toEqual([
      1,
      expect.stringContaining('== why the check fails ==\nPutObject: fails (storage answered 500 InternalError)\n'),
    ])
    expect(stdout).toMatch(/its journey stopped at PutObject\n.*submitDocument/)
  })

  test('takes a token in place of a password, and prints JSON', async () => {
    const sandbox = await fake.sandbox()
    const { idToken } = await sandbox.tokens('client@pension.example')
    const environment = { CLIENT_PORTAL_PASSWORD: '', CLIENT_PORTAL_TOKEN: ` Bearer ${idToken}\n` }
    const { code, stdout, stderr } = await run(sandbox, ['--service', 'notifications', '--json'], environment)
    expect(JSON.parse(stdout).map(({ verdict }) => verdict)).toEqual(['works', 'not known'])
    expect([code, stderr]).toEqual([0, 'Passed (works: 1). 1 of 2 calls not checked.\n'])
  })

  test.each([
    [['--update-baseline'], '--update-baseline needs --baseline FILE.'],
    [['--baseline', 'absent.json'], 'There is no baseline absent.json. Add --update-baseline'],
    [['--writes'], 'Name a test account for that with --account ID.'],
  ])('refuses %j, and still counts the calls', async (flags, message) => {
    const { code, stderr } = await run(await fake.sandbox(), flags)
    expect([code, stderr]).toEqual([1, expect.stringContaining(message)])
    expect(stderr).toMatch(/\nFailed\. (\d+) of \1 calls not checked\.\n$/)
  })

  test('openapi prints one service without a workbench, the same each time', async () => {
    const [first, second] = [
      await runCommand(['openapi', '--service', 'funds']),
      await runCommand(['openapi', '--service', 'funds']),
    ]
    const { paths, components } = JSON.parse(first.stdout)
    expect(new Set(Object.keys(paths).map((path) => path.split('/')[1]))).toEqual(new Set(['csp-funds-api']))
    expect(components.schemas).not.toHaveProperty('listDocumentsReply')
    expect(second.stdout).toBe(first.stdout)
  })
})
