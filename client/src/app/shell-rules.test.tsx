// The rules for consent, countries and notices, as a user meets them.
import { fireEvent } from '@testing-library/dom'
import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import { expect, it, onTestFinished, vi } from 'vitest'
import { REGIONS } from '~contract/common'
import { countryInfo } from '~portal/domain/accounts/countries'
import { COUNTRY_OPTIONS } from '~portal/features/accounts/account-form'
import { notices, notify } from '~portal/lib/notices'
import { see, visit } from '~portal/testing/hands'
import { newSandbox, screen, waitFor } from '~portal/testing/pages'
import { Notices } from '~portal/ui/Notices'

const CLIENT = 'client@pension.example'

it("the stored consent decides whether the user is asked, and whether a third party's video loads", async () => {
  const sandbox = await newSandbox()
  await sandbox.overrideConfig({ embedOrigins: ['https://video.example'] })
  const { press } = await visit(sandbox, CLIENT, '/videos/acc-1001')
  await press(/Webinar: the year ahead/)
  await see('This video needs your consent')
  const shown = () => ({
    isAsked: screen.queryByLabelText('Cookie consent') !== null,
    plays: document.querySelector('iframe') !== null,
  })
  // Each differs from the one before, so none can pass on what is still shown.
  for (const [stored, isAsked, plays] of [
    ['1', false, true],
    ['5', true, false],
    ['4', false, true],
    ['', true, false],
    ['0', false, false],
    [null, true, false],
  ]) {
    if (stored === null) localStorage.removeItem('client-portal.consent')
    else localStorage.setItem('client-portal.consent', stored)
    fireEvent(window, new StorageEvent('storage'))
    await waitFor(() => expect(shown(), `with ${stored} stored`).toEqual({ isAsked, plays }))
  }
})

it.each([
  ['NL', 'en-NL', /For professional investors only.*Netherlands/],
  [' it ', 'en-IT', /For institutional investors only.*Italy/],
  ['GB', 'en-GB', /For professional investors only.*United Kingdom/],
  ['Atlantis', 'en-INT', /For professional investors only.*Atlantis/],
])('an account in %j gets content in %s, and its own disclaimer', async (country, locale, disclaimer) => {
  const sandbox = await newSandbox()
  const operations = [{ op: 'replace', path: '/country', value: country }]
  await sandbox.addFault({ match: { endpoint: 'getClientAccount' }, effect: { kind: 'patch', operations } })
  const { press } = await visit(sandbox, CLIENT, '/insights/acc-1001')
  await sandbox.waitForCall({ endpoint: 'listContentEntries', query: { locale } })
  await press('Disclaimer')
  await see(disclaimer)
})

it('every region has a country, and countries without one of their own share one', () => {
  const regionOf = (code) => countryInfo(code).region
  expect(new Set(COUNTRY_OPTIONS.map(({ value }) => regionOf(value)))).toEqual(new Set(REGIONS))
  expect(['SE', 'SG', 'CL', 'GB', 'Atlantis'].map(regionOf)).toEqual(['NORDICS', 'ASIA', 'LATAM', 'OTHER', 'OTHER'])
})

function drawNotices() {
  vi.useFakeTimers({ toFake: ['setTimeout'] })
  const place = document.body.appendChild(document.createElement('div'))
  const root = createRoot(place)
  onTestFinished(() => {
    root.unmount()
    place.remove()
    notices.set([])
    vi.useRealTimers()
  })
  notices.set([])
  flushSync(() => root.render(<Notices />))
  return (ms) => flushSync(() => vi.advanceTimersByTime(ms))
}

it.each(['info', 'success', 'warning', 'error'])('a notice of kind %s shows once, fades and goes', (kind) => {
  const pass = drawNotices()
  const shown = () => screen.queryAllByText('Saved').map((text) => ({ ...text.closest('[data-kind]').dataset }))
  flushSync(() => [notify[kind]('Saved'), notify[kind]('Saved')])
  pass(3999)
  expect(shown()).toEqual([{ kind, fading: 'false' }])
  expect(screen.queryAllByRole('alert')).toHaveLength(kind === 'error' ? 1 : 0)
  pass(1000)
  expect(shown()).toEqual([{ kind, fading: 'true' }])
  pass(1)
  expect(shown()).toEqual([])
})

it('each change can be undone for five seconds, and not while its notice fades', () => {
  const pass = drawNotices()
  const undone = []
  const undoFirst = () => flushSync(() => fireEvent.click(screen.getAllByText('Undo')[0]))
  flushSync(() => ['First', 'Second'].map((fund) => notify.undo('Added', fund, () => undone.push(fund))))
  pass(4999)
  undoFirst()
  pass(1)
  undoFirst()
  expect(undone).toEqual(['First'])
  pass(1000)
  expect(screen.queryByText('Second')).toBeNull()
})
