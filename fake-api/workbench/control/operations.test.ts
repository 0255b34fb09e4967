import { Ajv2020 } from 'ajv/dist/2020'
import { expect, test } from 'vitest'
import { useFake } from '~fake/testing/harness'
import { CLIENT } from '~workbench/testing/own-fake'

const fake = useFake()

test("the control API's document describes its routes, and its schemas judge a body", async () => {
  const document = await fake.control.send('GET', '/control.openapi.json')
  expect(document.paths['/sandboxes/{id}/held/{heldId}/release'].post).toMatchObject({
    operationId: 'release',
    parameters: [{ name: 'id' }, { name: 'heldId' }],
  })
  expect(document.paths['/sandboxes/{id}/journal'].get.parameters.map(({ name }) => name)).toContain('limit')
  const ajv = new Ajv2020({ strict: false, validateFormats: false }).addSchema(document, 'api')
  const fits = (name, body) => ajv.validate(`api#/components/schemas/${name}`, body)
  expect(fits('addFault', { match: {}, effect: { kind: 'hold', at: 'request' } })).toBe(true)
  expect(fits('addFault', { match: {}, effect: { kind: 'hold', at: 'noon' } })).toBe(false)
  expect([fits('release', {}), fits('overrideConfig', { brand: { colours: [1] } })]).toEqual([true, true])
})

test('the journal is filtered, and a name that matches nothing is refused', async () => {
  const sandbox = await fake.control.sandbox((await fake.sandbox()).id)
  await sandbox.addFault({ match: { endpoint: 'getUserDetails' }, effect: { kind: 'status', status: 503 }, times: 1 })
  for (const name of ['getUserDetails', 'getUserDetails', 'listOwnAccounts'])
    await sandbox
      .as(CLIENT)
      .call(name)
      .catch(() => {})
  const journal = (query) => fake.control.send('GET', `/sandboxes/${sandbox.id}/journal?${query}`)
  const statuses = async (query) => (await journal(query)).map(({ status }) => status)
  expect(await statuses('endpoint=getUserDetails')).toEqual([200, 503])
  expect(await statuses('endpoint=getUserDetails&limit=1')).toEqual([200])
  expect(await statuses('status=503&email=Client@Pension.example&brief=true')).toEqual([503])
  expect(await statuses('email=admin@assetmanager.example')).toEqual([])
  await expect(journal('endpoint=getUserDetials')).rejects.toThrow("Did you mean 'getUserDetails'?")
  await expect(journal('endpont=x')).rejects.toThrow("Did you mean 'endpoint'?")
  await expect(
    sandbox.addFault({ match: { email: 'clinet@pension.example' }, effect: { kind: 'hang' } }),
  ).rejects.toThrow(`match.email: There is no user clinet@pension.example. Did you mean '${CLIENT}'?`)
})

test('today pins the seeded day and the clock, which then moves to a day or an instant', async () => {
  const sandbox = await fake.control.sandbox((await fake.sandbox({ today: ' 30 Sep 2026', badge: false })).id)
  expect(await sandbox.state()).toMatchObject({
    today: '2026-09-30',
    seededOn: '2026-09-30',
    now: expect.stringMatching(/^2026-09-30T12:0/),
    clockMovedMs: 0,
    badge: false,
  })
  expect((await sandbox.as(CLIENT).call('getUserDetails')).email).toBe(CLIENT)
  expect((await sandbox.setClock('30/09/2026')).now).toMatch(/^2026-09-30T12:0/)
  expect((await sandbox.setClock('2026-10-01')).now).toMatch(/^2026-10-01T12:00/)
  expect((await sandbox.setClock('2026-10-02T01:30:00+02:00')).now).toMatch(/^2026-10-01T23:30/)
  await expect(sandbox.setClock('2026-09-01')).rejects.toThrow('only moves forward')
  await expect(sandbox.setClock('01/02/2027')).rejects.toThrow('put the year first')
  await expect(fake.control.send('POST', `/sandboxes/${sandbox.id}/clock`, {})).rejects.toThrow('either')
  await expect(sandbox.reset({ today: '1900-01-01' })).rejects.toThrow('from 2000 to 2099')
})
