// Every page with the least that a host may send. REPLY_SEED chooses other damage.
import { subscribe, unsubscribe } from 'node:diagnostics_channel'
import { waitFor } from '@testing-library/dom'
import fc from 'fast-check'
import { expect, it, onTestFinished, vi } from 'vitest'
import { damaged, wrongValue } from '~fake/testing/damage'
import { endpoints } from '~contract'
import { PAGES } from '~portal/testing/addresses'
import { newSandbox, openPortal, settled } from '~portal/testing/pages'

const SEED = Number(process.env.REPLY_SEED ?? 11)
/** Without these the page is rightly refused. */
const RIGHTS = /^(is(Admin|Contributor|Altis)|email|userId|enabledWidgets\.enabled)$/
const TABS = ['users', 'widgets', 'activity'].map((tab) => ({
  as: 'admin@assetmanager.example',
  to: `/portal-account/acc-1001?tab=${tab}`,
}))
const PRIVATE_PAGES = [...PAGES.filter(({ as }) => as), ...TABS]

const realFetch = fetch

function damageReplies(replace) {
  // eslint-disable-next-line no-restricted-syntax -- A patch names its fields beforehand, and this damages whichever a reply has.
  vi.stubGlobal('fetch', async (url, init) => {
    const response = await realFetch(url, init)
    const { pathname } = new URL(url)
    const endpoint = endpoints.find(
      ({ reads, method, path }) =>
        reads && method === init?.method && new RegExp(`${path.replace(/\{\w+\}/g, '[^/]+')}$`).test(pathname),
    )
    if (!endpoint || !response.ok) return response
    return Response.json(
      damaged(endpoint, await response.json(), (path, value) => (RIGHTS.test(path) ? value : replace(value))),
    )
  })
}

/** A count has no skeleton, so only its call tells that it is still to come. */
function watchCalls() {
  const underWay = new Set()
  const [begin, end] = [({ request }) => underWay.add(request), ({ request }) => underWay.delete(request)]
  for (const [event, listener] of Object.entries({ create: begin, trailers: end, error: end })) {
    subscribe(`undici:request:${event}`, listener)
    onTestFinished(() => void unsubscribe(`undici:request:${event}`, listener))
  }
  return () => waitFor(() => expect(underWay.size, 'calls under way').toBe(0))
}

async function shownAt(sandbox, place) {
  const callsEnded = watchCalls()
  await openPortal(sandbox, place)
  await settled()
  await vi.dynamicImportSettled()
  await callsEnded()
  await settled()
  expect(location.pathname).toBe(place.to.split('?')[0])
  const labels = [...document.querySelectorAll('[aria-label], [title], [href], [style], [d], [points]')].flatMap(
    (element) =>
      element
        .getAttributeNames()
        .flatMap((name) => (name === 'class' || name === 'src' ? [] : element.getAttribute(name))),
  )
  return [document.title, document.body.textContent, ...labels].join('\n')
}

const nonsenseIn = (text) =>
  text.match(/.{0,30}(undefined|NaN|null(?![a-z])|Invalid Date|Infinity|\[object).{0,30}/g) ?? []

it.each(PRIVATE_PAGES)('$to makes sense of replies with only their essentials, and of damaged ones', async (place) => {
  vi.spyOn(console, 'warn').mockImplementation(() => undefined)
  const sandbox = await newSandbox()
  // Lists and objects stay, so that their rows are drawn.
  damageReplies((value) => (typeof value === 'object' ? value : undefined))
  const bare = await shownAt(sandbox, place)
  expect(nonsenseIn(bare)).toEqual([])
  expect(bare).not.toContain('could not be read')

  const draws = fc.sample(fc.tuple(fc.nat(3), wrongValue), { seed: SEED, numRuns: 211 })
  let next = 0
  damageReplies((value) => {
    const [luck, wrong] = draws[next++ % draws.length]
    return luck === 0 ? wrong : value
  })
  expect(nonsenseIn(await shownAt(sandbox, place))).toEqual([])
})

const WITH_FIGURES =
  /dashboard|performance|mix|placeholder|transactions|soc|credit|impact|coverage|ldi|collateral|funds|masterlist|store|process/i

it.each(PRIVATE_PAGES.filter(({ to }) => WITH_FIGURES.test(to)))(
  '$to shows the same figures and dates under loose as under exact',
  async (place) => {
    vi.spyOn(console, 'warn').mockImplementation(() => undefined)
    const sandbox = await newSandbox()
    const figures = async () => {
      await shownAt(sandbox, place)
      return document.querySelector('main').textContent.match(/[−+]?\p{Sc}?\d[\d,.:]*(%|bn|m|k| [A-Z][a-z]{2}\b)?/gu)
    }
    const exact = await figures()
    await sandbox.setDialect('loose')
    expect(exact.length).toBeGreaterThan(0)
    expect(await figures()).toEqual(exact)
  },
)
