import { describe, expect, test } from 'vitest'
import { putFile, useFake } from '~fake/testing/harness'

const fake = useFake()
const CLIENT = 'client@pension.example'
const LINKS = '/csp-doc-management-api/v1/generate-links'
const SCAN = '/csp-doc-management-api/v1/file-status'

async function arrange() {
  const sandbox = await fake.sandbox()
  const client = await sandbox.as(CLIENT)
  const { idToken, refreshToken } = await sandbox.tokens(CLIENT)
  const links = (init = {}) =>
    fetch(sandbox.config.apiHost + LINKS, {
      method: 'POST',
      headers: { Authorization: idToken, 'Content-Type': 'application/json', Origin: 'http://127.0.0.1:5173' },
      body: '{"numberOfUploads":1}',
      ...init,
    })
  const refresh = () =>
    fetch(sandbox.config.identity.endpoint, {
      method: 'POST',
      headers: {
        'Content-Type': 'application/x-amz-json-1.1',
        'X-Amz-Target': 'AWSCognitoIdentityProviderService.InitiateAuth',
      },
      body: JSON.stringify({
        AuthFlow: 'REFRESH_TOKEN_AUTH',
        ClientId: sandbox.config.identity.clientId,
        AuthParameters: { REFRESH_TOKEN: refreshToken },
      }),
    })
  const newLink = async () => (await (await links()).json())[0]
  const fault = (endpoint, effect, rest = {}) => sandbox.addFault({ match: { endpoint }, effect, ...rest })
  return { sandbox, client, links, refresh, newLink, fault, idToken, refreshToken }
}

describe('rules', () => {
  test('skip and times make a sequence, and spent rules go', async () => {
    const { sandbox, links, fault } = await arrange()
    await fault('generateLinks', { kind: 'status', status: 503 }, { skip: 1, times: 2 })
    await fault('generateLinks', { kind: 'status', status: 429 }, { skip: 1, times: 1 })
    const statuses = []
    for (let call = 0; call < 5; call++) statuses.push((await links()).status)
    expect(statuses).toEqual([200, 503, 503, 429, 200])
    expect((await sandbox.state()).faults).toEqual([])
  })

  test('a user is recognised on the APIs, the user pool and storage', async () => {
    const { sandbox, links, refresh, newLink } = await arrange()
    const { url } = await newLink()
    await sandbox.addFault({ match: { email: ' Client@Pension.example' }, effect: { kind: 'status', status: 503 } })
    expect([(await links()).status, (await refresh()).status, (await putFile(url, 'x')).status]).toEqual([
      503, 503, 503,
    ])
    expect((await (await sandbox.as('outsider@fondo.example')).upload('a.pdf')).status).toBe('SUCCESS')
  })

  test('a path matches as a suffix', async () => {
    const { sandbox, client, newLink } = await arrange()
    await sandbox.addFault({ match: { path: '/file-status' }, effect: { kind: 'status', status: 502 } })
    await client
      .post(SCAN)
      .send({ key: (await newLink()).key })
      .expect(502)
  })

  test('a misspelt endpoint is refused', async () => {
    const { sandbox, fault } = await arrange()
    await expect(fault('listdocuments', { kind: 'hang' })).rejects.toThrow("Did you mean 'listDocuments'?")
    await expect(sandbox.addFault({ match: { except: ['listDocs'] }, effect: { kind: 'hang' } })).rejects.toThrow(
      "match.except: There is no endpoint 'listDocs'",
    )
  })
})

describe('effects', () => {
  test("a status has each service's own body, and CORS headers unless told otherwise", async () => {
    const { links, refresh, newLink, fault } = await arrange()
    const { url } = await newLink()
    await fault('generateLinks', { kind: 'status', status: 504 }, { times: 1 })
    await fault('generateLinks', { kind: 'status', status: 504, cors: false })
    await fault('InitiateAuth', { kind: 'status', status: 400, code: 'LimitExceededException', message: 'Enough' })
    await fault('PutObject', { kind: 'status', status: 503 })
    const reply = await links()
    expect(await reply.json()).toEqual({ message: 'Endpoint request timed out' })
    expect(reply.headers.get('access-control-allow-origin')).toBe('*')
    expect((await links()).headers.get('access-control-allow-origin')).toBeNull()
    expect(await (await refresh()).json()).toEqual({ __type: 'LimitExceededException', message: 'Enough' })
    expect(await (await putFile(url, 'x')).text()).toContain(
      '<Code>SlowDown</Code><Message>Please reduce your request rate.',
    )
  })

  test('a hang never answers, shows in the journal, and ends with a reset', async () => {
    const { sandbox, links, fault } = await arrange()
    await fault('generateLinks', { kind: 'hang' })
    const outcome = links().then(
      () => 'answered',
      () => 'cut',
    )
    await expect
      .poll(() => sandbox.journal(), { timeout: 20_000 })
      .toMatchObject([{ status: 0, fault: { effect: { kind: 'hang' } } }])
    await sandbox.reset()
    expect(await outcome).toBe('cut')
  })

  test('a drop cuts a call, and an upload midway, and stores nothing', async () => {
    const { sandbox, links, newLink, fault } = await arrange()
    const { url } = await newLink()
    await sandbox.addFault({ match: {}, effect: { kind: 'drop' }, times: 2 })
    await expect(links()).rejects.toThrow('fetch failed')
    await expect(putFile(url, Buffer.alloc(4_000_000))).rejects.toThrow('fetch failed')
    expect((await sandbox.state()).diskBytes).toBe(0)
    await fault('PutObject', { kind: 'delay', ms: 1 })
    expect((await putFile(url, 'again')).status).toBe(200)
  })

  test('a malformed reply is a 200 that does not parse', async () => {
    const { links, fault } = await arrange()
    await fault('generateLinks', { kind: 'malformed' })
    const reply = await links()
    expect(reply.status).toBe(200)
    await expect(reply.json()).rejects.toThrow(SyntaxError)
  })

  test('a throttle sends the same bytes in slices, both ways', async () => {
    const { sandbox, links, newLink, fault } = await arrange()
    const { url } = await newLink()
    await fault('PutObject', { kind: 'throttle', bytesPerSecond: 10 })
    expect((await putFile(url, 'abc')).headers.get('etag')).toBe('"900150983cd24fb0d6963f7d28e17f72"')
    expect((await sandbox.journal())[0].durationMs).toBeGreaterThanOrEqual(290)
    await fault('generateLinks', { kind: 'throttle', bytesPerSecond: 1000 })
    expect(await (await links()).json()).toHaveLength(1)
    expect((await sandbox.journal())[0].durationMs).toBeGreaterThanOrEqual(200)
  })

  test('a failure after the commit keeps the write', async () => {
    const { client, links, newLink, fault } = await arrange()
    const { url, key } = await newLink()
    await fault('PutObject', { kind: 'fail-after-commit' })
    const reply = await putFile(url, 'contents')
    expect([reply.status, await reply.text()]).toEqual([500, expect.stringContaining('<Code>InternalError</Code>')])
    await client.post(SCAN).send({ key }).expect(200, { status: 'SUCCESS' })

    await fault('generateLinks', { kind: 'fail-after-commit', status: 504 }, { times: 1 })
    expect(await (await links()).json()).toEqual({ message: 'Endpoint request timed out' })
    expect([key, (await newLink()).key]).toEqual(['uploads/upl-100001', 'uploads/upl-100003'])
  })
})

describe('journal', () => {
  test('shows request and reply, without tokens or signatures', async () => {
    const { sandbox, refresh, newLink, idToken, refreshToken } = await arrange()
    const { url } = await newLink()
    await putFile(url, 'contents')
    const { AccessToken } = (await (await refresh()).json()).AuthenticationResult
    await sandbox.anonymous
      .post('/nowhere')
      .send({ Password: 'Secret-1!', ChallengeResponses: { NEW_PASSWORD: 'Secret-1!' }, mandateCode: 'NL1' })
    const journal = await sandbox.journal()
    expect(journal.at(-1)).toMatchObject({
      endpoint: 'generateLinks',
      email: CLIENT,
      request: { body: '{"numberOfUploads":1}', headers: { authorization: 'REDACTED' } },
      reply: { body: expect.stringContaining('X-Amz-Signature=REDACTED') },
    })
    expect(journal[0].request.body).toContain('NL1')
    for (const secret of [
      idToken,
      refreshToken,
      AccessToken,
      'Secret-1!',
      new URL(url).searchParams.get('X-Amz-Signature'),
    ])
      expect(JSON.stringify(journal)).not.toContain(secret)
  })

  test('keeps the last 500 calls, and no large body', async () => {
    const { sandbox } = await arrange()
    for (let call = 0; call < 500; call++) await (await fetch(`${sandbox.config.apiHost}/call-${call}`)).text()
    await sandbox.anonymous.post('/large').send({ text: 'x'.repeat(200_000) })
    const journal = await sandbox.journal()
    expect([journal.length, journal[0].request.body, journal.at(-1).path]).toEqual([
      500,
      '(200011 bytes, not kept)',
      '/call-1',
    ])
  })
})
