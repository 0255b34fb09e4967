import { expect, test } from 'vitest'
import { MANAGER_ID, personaId } from '~seeds/personas'
import { useFake } from '~fake/testing/harness'

const fake = useFake()
const API = '/csp-accounts-api/v1'
const legal = {
  type: 'legal',
  active: true,
  title: 'Legal',
  description: '',
  startDate: '2031-01-06',
  endDate: '2031-03-31',
}
const operational = { ...legal, type: 'operational', active: false, startDate: null, endDate: null }

const get = (user, clientId, query = '') => user.post(`${API}/getOnboardingTransition${query}`).send({ clientId })
const put = (user, changes = {}) =>
  user.put(`${API}/putOnboardingTransition`).send({
    clientId: 'acc-1001',
    type: 'other',
    generalGoal: ' A new custodian ',
    workstreams: [legal, operational],
    dealCaptains: [MANAGER_ID],
    ...changes,
  })

test('a process is replaced whole, and can be read without its inactive workstreams', async () => {
  const sandbox = await fake.sandbox()
  await put(await sandbox.as('manager@assetmanager.example'), { dealCaptains: [MANAGER_ID, MANAGER_ID] }).expect(200)
  const client = await sandbox.as('client@pension.example')
  expect((await get(client, 'acc-1001')).body).toMatchObject({
    type: 'other',
    generalGoal: 'A new custodian',
    workstreams: [legal, operational],
    dealCaptains: [{ fullName: 'Willem van Dijk' }],
  })
  expect((await get(client, 'acc-1001', '?activeWorkStreamOnly=true')).body.workstreams).toEqual([legal])
})

test.each([
  ['an empty goal', { generalGoal: ' ' }, /Describe the goal/],
  ['a long goal', { generalGoal: 'x'.repeat(1001) }, /at most 1,000/],
  ['an end before the start', { workstreams: [{ ...legal, endDate: '2031-01-05' }] }, /before the start/],
  ['an active workstream without dates', { workstreams: [{ ...operational, active: true }] }, /Enter a start date/],
  ['a mistyped year', { workstreams: [{ ...legal, endDate: '3031-03-31' }] }, /2000 to 2099/],
  ['a workstream twice', { workstreams: [legal, legal] }, /twice/],
  ['a client as captain', { dealCaptains: [personaId('client@pension.example')] }, /internal user/],
  ['an unknown captain', { dealCaptains: ['nobody'] }, /internal user/],
])('%s is refused, and the process stays', async (_name, changes, message) => {
  const admin = await (await fake.sandbox()).as('admin@assetmanager.example')
  await put(admin, changes).expect(400, message)
  expect((await get(admin, 'acc-1001')).body.type).toBe('transition')
})

test("being its deal captain gives the rights to one account's process", async () => {
  const sandbox = await fake.sandbox()
  const captain = await sandbox.as('manager@assetmanager.example')
  await put(captain, { clientId: 'acc-1002' }).expect(403)
  await put(await sandbox.as('admin.nl@assetmanager.example'), { clientId: 'acc-1002' }).expect(403)
  await put(await sandbox.as('client@pension.example')).expect(403)
  await get(await sandbox.as('outsider@fondo.example'), 'acc-1001').expect(403)
  await put(await sandbox.as('contributor@assetmanager.example'), { clientId: 'acc-1002' }).expect(200)
  await put(captain, { clientId: 'acc-1002', dealCaptains: [] }).expect(200)
  await put(captain, { clientId: 'acc-1002' }).expect(403)
})
