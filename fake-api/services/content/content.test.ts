import { expect, test } from 'vitest'
import { useFake } from '~fake/testing/harness'

const fake = useFake()
const ENTRIES = '/csp-accounts-api/v1/content/entries'
const PREFERENCES = '/csp-accounts-api/v1/user-preferences'
const client = async () => (await fake.sandbox()).as('client@pension.example')

test('links stay links, and an unpublished target is named in errors instead of included', async () => {
  const { body } = await (await client()).get(`${ENTRIES}?sys.id=insight-local-debt&include=1&limit=999`).expect(200)
  expect(body).toMatchObject({ total: 1, skip: 0, limit: 999 })
  expect(body.items[0].fields.author).toEqual({ sys: { type: 'Link', linkType: 'Entry', id: 'author-draft' } })
  expect(body.includes.Entry).toEqual([])
  expect(body.errors).toEqual([
    { sys: { id: 'notResolvable', type: 'error' }, details: { type: 'Link', linkType: 'Entry', id: 'author-draft' } },
  ])
})

test('a locale replaces the fields that it has, and an unknown one is refused', async () => {
  const agent = await client()
  const title = async (locale) =>
    (await agent.get(`${ENTRIES}?sys.id=insight-hedging&locale=${locale}`)).body.items[0].fields.title
  expect(await title('en-NL')).toBe('Hedging interest rate risk through the Dutch pension transition')
  expect(await title('en-IT')).toBe('How much interest rate risk should a pension fund hedge?')
  await agent.get(`${ENTRIES}?content_type=insight&locale=en-XX`).expect(400, { message: 'Unknown locale: en-XX' })
  await agent.get(`${ENTRIES}?content_type=insight&limit=1001`).expect(400)
})

test('every asset is served by the fake itself, without a token', async () => {
  const { body } = await (await client()).get(ENTRIES)
  expect(body.includes.Asset).toHaveLength(15)
  for (const { fields } of body.includes.Asset) {
    const response = await fetch(`http:${fields.file.url}`)
    expect([response.status, response.headers.get('content-type')]).toEqual([200, fields.file.contentType])
    expect((await response.arrayBuffer()).byteLength).toBeGreaterThan(500)
  }
})

test('a video is served in ranges, so that it can be sought', async () => {
  const { body } = await (await client()).get(ENTRIES)
  const { url } = body.includes.Asset.find(({ fields }) => fields.file.contentType === 'video/webm').fields.file
  const response = await fetch(`http:${url}`, { headers: { Range: 'bytes=100-199' } })
  expect([response.status, response.headers.get('accept-ranges')]).toEqual([206, 'bytes'])
  expect((await response.arrayBuffer()).byteLength).toBe(100)
})

test('preferences belong to one user, and an unknown tag changes nothing', async () => {
  const sandbox = await fake.sandbox()
  const [owner, colleague] = [await sandbox.as('client@pension.example'), await sandbox.as('financial@pension.example')]
  await owner
    .patch(PREFERENCES)
    .send({ selectedTags: ['climate', 'asia', 'climate'] })
    .expect(200, { selectedTags: ['asia', 'climate'] })
  await owner
    .patch(PREFERENCES)
    .send({ selectedTags: ['europe', 'moon'] })
    .expect(400, { message: 'Unknown tag: moon' })
  await owner.get(PREFERENCES).expect({ selectedTags: ['asia', 'climate'] })
  await colleague.get(PREFERENCES).expect({ selectedTags: [] })
})
