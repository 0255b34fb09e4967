import { SWRConfig } from 'swr'
import { expect, test } from 'vitest'
import { api } from '~contract'
import { DEFAULT_CONVENTIONS } from '~contract/config'
import { parseBody } from './body'
import { readMoment } from './dates'
import { describeDeparture, isGap } from './departure'
import { isWhole, leftOut } from './left-out'
import { readEndpointReply } from './reply'

const read = (name, body, conventions = {}) =>
  readEndpointReply(api[name], body, { ...DEFAULT_CONVENTIONS, ...conventions })
const fundWith = (fields, conventions = {}) =>
  read('listMyFunds', { data: [{ isin: 'LU1', name: 'Euro Credit', currency: 'EUR', ...fields }] }, conventions).value
    .data[0]

test.each([
  ['2027-03-01', '2027-03-01', '2027-03-01T00:00:00.000Z'],
  ['2027-03-01T00:30+01:00', '2027-03-01', '2027-02-28T23:30:00.000Z'],
  ['2027-03-01T10:00:00.1234567-0500', '2027-03-01', '2027-03-01T15:00:00.123Z'],
  ['2027-03-01 10:00:00+00', '2027-03-01', '2027-03-01T10:00:00.000Z'],
  ['2027/3/1', '2027-03-01', '2027-03-01T00:00:00.000Z'],
  [20270301, '2027-03-01', '2027-03-01T00:00:00.000Z'],
  ['Mon, 01 Mar 2027 10:00:00 GMT', '2027-03-01', '2027-03-01T10:00:00.000Z'],
  ['March 1, 2027', '2027-03-01', '2027-03-01T00:00:00.000Z'],
  ['31/03/2027', '2027-03-31', '2027-03-31T00:00:00.000Z'],
  ['03/31/2027', '2027-03-31', '2027-03-31T00:00:00.000Z'],
  [1803895200, '2027-03-01', '2027-03-01T10:00:00.000Z'],
  ['1803895200000', '2027-03-01', '2027-03-01T10:00:00.000Z'],
])('%s is a date', (wire, day, instant) => expect(readMoment(wire)).toMatchObject({ day, instant }))

test.each(['03/04/2027', '2027-04-31', '2027-03-01T25:00Z', '1 Foo 2027', 'soon', 0, 2027, true])(
  '%s is no date, or could be two',
  (wire) => expect(readMoment(wire)).toBeUndefined(),
)

test.each([
  [{ nav: 12345 }, {}, 12345],
  [{ NAV: '12345' }, {}, 12345],
  [{ nav: 123.45 }, {}, null],
  [{ nav: 123.45 }, { amounts: 'major' }, 12345],
  [{ nav: 1.15 }, { amounts: 'major' }, 115],
  [{ nav: 123 }, { amounts: 'major' }, 12300],
  [{ nav: 123, currency: 'jpy' }, { amounts: 'major' }, 123],
  [{ nav: 123, currency: null }, {}, null],
  [{ nav: '1,234' }, {}, null],
  [{ nav: '' }, {}, null],
  [{ nav: false }, {}, null],
])('the price %o with %o is %s in minor units', (fields, units, nav) => expect(fundWith(fields, units).nav).toBe(nav))

test('percentages become fractions, but other numbers stay', () => {
  expect(fundWith({ ytd: 4.2 }, { ratios: 'percent' }).ytd).toBe(0.042)
  const details = read('getFundDetails', { isin: 'LU1', name: 'A', score: 4.2 }, { ratios: 'percent' })
  expect(details.value.score).toBe(4.2)
})

test('a row without its essentials is left out and counted, and no departure holds a value', () => {
  const good = {
    documentId: 7,
    title: 'Secret',
    importance: 'CRITICAL',
    state: 'client submitted',
    sensitive: 'true',
    category: 'Legal',
  }
  const { value, departures } = read('listDocuments', [good, { documentId: 'doc-2' }, null])
  expect([...value.documents]).toMatchObject([
    {
      documentId: '7',
      importance: null,
      state: 'CLIENT_SUBMITTED',
      isSensitive: true,
      isUrgent: null,
      categories: [{ categoryName: 'Legal' }],
    },
  ])
  expect([leftOut(value), isWhole(value.documents), value.total]).toEqual([2, false, null])
  const lines = departures.filter(isGap).map(describeDeparture)
  expect(lines).toEqual(expect.arrayContaining(['documents[].title: absent', 'documents[]: left out (2 times)']))
  expect(JSON.stringify(departures)).not.toMatch(/Secret|CRITICAL|doc-2/)
})

test("widget codes are the configuration's, and a code that it has replaced no longer counts", () => {
  const enabledWidgets = ['NEWS', 'EVENTS', 'process'].map((widgetCode) => ({ widgetCode }))
  const { value } = read(
    'getClientAccountWidgets',
    { enabledWidgets },
    { widgetCodes: { INSIGHTS: 'NEWS', EVENTS: 'AGENDA' } },
  )
  expect(value.enabledWidgets.map(({ widgetCode }) => widgetCode)).toEqual(['INSIGHTS', 'EVENTS (unused)', 'PROCESS'])
})

test.each(['', 'Success', '"Success"', 'null', '[]', '{"documentId":', '<html>OK'])(
  'a write that answers %j has succeeded',
  (text) => {
    expect(read('createDocument', parseBody(text)).value).toBeNull()
  },
)

test('what cannot be done without is an error, never an empty result', () => {
  expect(read('listDocuments', { items: [] }).value).toBeUndefined()
  expect(read('getPreferences', 'error').value).toBeUndefined()
  expect(read('getCollateral', { report: { asOf: '2027-03-01' } }).value).toBeUndefined()
  expect(read('getOwnAvatar', parseBody('{"avatar":"abc')).value).toBeUndefined()
  expect(read('downloadDocuments', { url: 'javascript:alert(1)' }).value).toBeUndefined()
  expect(read('downloadDocuments', parseBody('https://files.example/a.pdf')).value).toEqual({
    url: 'https://files.example/a.pdf',
  })
})

test('what a list lacks outlasts its copies, and tells it from a whole list in the cache', () => {
  const [good, bad] = [{ documentId: '7', title: 'Report' }, { documentId: '8' }]
  const [whole, partial, worse] = [[good], [good, bad], [good, bad, bad]].map(
    (rows) => read('listDocuments', rows).value,
  )
  const titles = partial.documents.filter(Boolean).map(({ title }) => title)
  expect([[...titles], leftOut(titles.toSorted().slice(0, 1))]).toEqual([['Report'], 1])
  expect(isWhole(whole.documents[0].categories.map(({ id }) => id))).toBe(false)
  const { compare } = SWRConfig.defaultValue
  expect([compare(whole, partial), compare(partial, worse)]).toEqual([false, false])
  expect(compare(partial, read('listDocuments', [good, bad]).value)).toBe(true)
})

test('a marked field that was left out is unknown, and one that is null is empty', () => {
  const details = (fields) => read('getDocumentDetails', { documentId: '7', title: 'Report', ...fields }).value
  expect([details({}).description, details({ description: null }).description]).toEqual([undefined, null])
})
