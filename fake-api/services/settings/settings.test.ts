import { describe, expect, test } from 'vitest'
import { personaId } from '~seeds/personas'
import { eicarText } from '~seeds/samples/eicar'
import { samplePng } from '~seeds/samples/png'
import { useFake } from '~fake/testing/harness'

const fake = useFake()
const A = '/csp-accounts-api/v1'
const CLIENT = { userId: personaId('client@pension.example') }
const crop = { x: 0, y: 0, width: 240, height: 240 }

// Headers of 16 by 16 images, which is as far as the fake reads.
const GIF = Buffer.from('47494638396110001000000000', 'hex')
const JPEG = Buffer.from('ffd8ffe000104a46494600010100000100010000ffc0000b080010001001011100ffd9', 'hex')

async function open() {
  const sandbox = await fake.sandbox()
  const client = await sandbox.as('client@pension.example')
  const setPicture = async (bytes, changes = {}) => {
    const { key } = await client.upload('picture.png', bytes)
    return client.post(`${A}/users/postAvatar`).send({ ...CLIENT, uploadKey: key, crop, ...changes })
  }
  const picture = async () => (await client.get(`${A}/user-avatar/`)).body.avatar
  return { sandbox, client, setPicture, picture }
}

describe('a profile picture', () => {
  test.each([
    ['a PNG of 240x240', samplePng(240, 240)],
    ['a GIF', GIF],
    ['a JPEG', JPEG],
  ])('can be %s, and can be removed', async (_name, bytes) => {
    const { client, setPicture, picture } = await open()
    expect((await setPicture(bytes)).status).toBe(200)
    expect(await picture()).toBe(bytes.toString('base64'))
    await client
      .post(`${A}/users/postAvatar`)
      .send({ ...CLIENT, uploadKey: null })
      .expect(200)
    expect(await picture()).toBeNull()
  })

  test.each([
    ['too wide', samplePng(241, 240)],
    ['too high', samplePng(240, 241)],
    ['without pixels', samplePng(0, 0)],
    ['an SVG', '<svg xmlns="http://www.w3.org/2000/svg" width="16" height="16"></svg>'],
    ['text', 'Not a picture'],
    ['cut short', samplePng(16, 16).subarray(0, 18)],
  ])('is refused when it is %s', async (_name, bytes) => {
    const { setPicture, picture } = await open()
    const { status, body } = await setPicture(bytes)
    expect([status, body.message]).toEqual([
      400,
      "The file couldn't be uploaded. Upload a JPG, PNG or GIF smaller than 240x240",
    ])
    expect(await picture()).toBeNull()
  })

  test('is refused when it is infected, over 1 MB, or partly outside the crop', async () => {
    const { setPicture } = await open()
    expect((await setPicture(eicarText())).status).toBe(409)
    expect((await setPicture(Buffer.concat([GIF, Buffer.alloc(1024 * 1024)]))).status).toBe(400)
    expect((await setPicture(GIF, { crop: { ...crop, x: 4 } })).body.message).toContain('whole image')
  })

  test("is open to an admin of the user's region, with an upload of their own, and closed to others", async () => {
    const { sandbox, client } = await open()
    const [admin, outsider] = await Promise.all(
      ['admin.nl@assetmanager.example', 'outsider@fondo.example'].map(sandbox.as),
    )
    const set = async (caller, uploader) =>
      caller
        .post(`${A}/users/postAvatar`)
        .send({ ...CLIENT, uploadKey: (await uploader.upload('a.gif', GIF)).key, crop })
    expect((await set(outsider, outsider)).status).toBe(403)
    expect((await set(admin, client)).status).toBe(403)
    expect((await set(admin, admin)).status).toBe(200)
    await admin
      .post(`${A}/users/getAvatar`)
      .send(CLIENT)
      .expect(200, { avatar: GIF.toString('base64') })
    await outsider.post(`${A}/users/getAvatar`).send(CLIENT).expect(403)
  })
})

test.each([
  ['/csp-notification-api/v1/notification', 'monthlyUpdates', 'fundReports'],
  [`${A}/fund-documents/notifications-config`, 'fundReports', 'monthlyUpdates'],
])('%s starts all on, and switches one setting of one user', async (path, type, foreignType) => {
  const { sandbox, client } = await open()
  const outsider = await sandbox.as('outsider@fondo.example')
  const { body: initial } = await client.post(path).send(CLIENT).expect(200)
  expect(new Set(Object.values(initial))).toEqual(new Set([true]))
  await client
    .patch(path)
    .send({ ...CLIENT, type, value: false })
    .expect(200)
  await client
    .patch(path)
    .send({ ...CLIENT, type: foreignType, value: false })
    .expect(400)
  await outsider
    .patch(path)
    .send({ ...CLIENT, type, value: true })
    .expect(403)
  await client
    .post(path)
    .send(CLIENT)
    .expect(200, { ...initial, [type]: false })
  await outsider
    .post(path)
    .send({ userId: personaId('outsider@fondo.example') })
    .expect(200, initial)
})

test('a user learns their own role in an account, and visiting staff have none', async () => {
  const sandbox = await fake.sandbox()
  const ask = async (email) =>
    (await sandbox.as(email)).post(`${A}/users/get-client-account-user`).send({ clientAccountId: 'acc-1001' })
  expect((await ask('financial@pension.example')).body).toMatchObject({
    contactName: 'Joost Brouwer',
    externalRole: 'Financial',
  })
  expect((await ask('admin@assetmanager.example')).body.externalRole).toBeNull()
  expect((await ask('outsider@fondo.example')).status).toBe(403)
})
