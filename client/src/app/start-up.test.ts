/* eslint-disable no-restricted-syntax -- These calls go to the portal's own host, which faults do not reach. */
import { afterEach, describe, expect, it, vi } from 'vitest'
import { memoryStorage } from '~portal/lib/browser'
import { loadConfig } from '~portal/lib/config'
import { reloadOnce } from '~portal/lib/use-module'
import { safeDeepLink } from './guards/landing'
import { replacementAddress } from './host-redirect'

afterEach(() => {
  vi.unstubAllGlobals()
  vi.useRealTimers()
})

describe('config.json', () => {
  const identity = { userPoolId: 'eu-west-1_Abc', clientId: 'abc', ssoHost: 'https://sso.example' }
  it.each([
    [new Response('', { status: 404 }), 'config.json could not be loaded (status 404).'],
    [new Response('<!doctype html>'), 'config.json is missing, or is not valid JSON.'],
    [Response.json({ productName: 'Portal', identity }), 'config.json is not valid. apiHost:'],
    [Response.json({ productName: 'Portal', apiHost: 'https://api.example', identity }), 'is not valid. units: Set'],
    [
      Response.json({
        productName: 'Portal',
        apiHost: 'https://api.example',
        identity: { ...identity, userPoolId: 'Abc' },
      }),
      'identity.userPoolId: Expected a pool id',
    ],
  ])('is refused with its cause (%#)', async (response, message) => {
    vi.stubGlobal('fetch', async () => response)
    await expect(loadConfig()).rejects.toThrow(message)
  })
})

it.each([
  [{ 'old.example': 'https://new.example' }, 'https://new.example/login?a=1#b'],
  [{ ' OLD.example:8443': 'https://new.example' }, 'https://new.example/login?a=1#b'],
  [{ 'other.example': 'https://new.example' }, undefined],
  [{ 'old.example': 'https://old.example:8443' }, undefined],
])('the host redirects %j lead to %s', (redirects, address) => {
  expect(replacementAddress(redirects, 'https://old.example:8443/login?a=1#b')).toBe(address)
})

it('keeps a deep link only if it is a path of the portal', () => {
  expect(safeDeepLink('/document-store/acc-1?search=q3#top')).toBe('/document-store/acc-1?search=q3#top')
  for (const link of ['//other.example', '/\\other.example', '/\t/other.example', 'https://other.example', 7])
    expect(safeDeepLink(link)).toBeUndefined()
})

it('reloads once for a file that a deployment removed, and never while its host is out of reach', async () => {
  const reload = vi.fn()
  vi.useFakeTimers()
  vi.stubGlobal('sessionStorage', memoryStorage())
  vi.stubGlobal('location', { reload })
  vi.stubGlobal('fetch', () => Promise.reject(new TypeError('Failed to fetch')))
  expect(await reloadOnce()).toBe(false)
  vi.stubGlobal('fetch', async () => new Response('{}'))
  expect([await reloadOnce(), await reloadOnce()]).toEqual([true, false])
  vi.advanceTimersByTime(60_000)
  expect(await reloadOnce()).toBe(true)
  expect(reload).toHaveBeenCalledTimes(2)
})
