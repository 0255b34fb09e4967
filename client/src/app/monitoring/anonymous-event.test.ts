import { afterEach, expect, it, vi } from 'vitest'
import { anonymousEvent } from './anonymous-event'

afterEach(() => vi.unstubAllGlobals())

function sent(exception, rest = {}) {
  vi.stubGlobal('navigator', { userAgent: 'Browser' })
  return anonymousEvent({ type: undefined, exception: { values: [exception] }, ...rest })
}

it.each([
  ['TypeError', "Cannot read properties of null (reading 'nav')", "Cannot read properties of null (reading 'nav')"],
  [
    'TypeError',
    'Failed to parse URL from https://a.example/?sig=1 for a@b.example',
    'Failed to parse URL from [removed] for [removed]',
  ],
  ['Error', 'Anna de Vries is not a user of this account', '[removed]'],
  ['SyntaxError', `Unexpected token 'A', "Anna de Vries" is not valid JSON`, '[removed]'],
  ['Error', 'Minified React error #31; visit https://react.dev/errors/31?args[]=Anna', 'Minified React error #31'],
])('of a %s that says %j, %j is sent', (type, value, kept) => {
  expect(sent({ type, value }).exception.values).toEqual([{ type, value: kept }])
})

it("sends scripts' frames, and nothing that names a page or a user", () => {
  const script = { filename: 'https://portal.example/assets/start-1.js', lineno: 1 }
  const frames = [{ filename: 'https://portal.example/saml?code=secret.js' }, script]
  const event = sent(
    { type: 'Error', stacktrace: { frames } },
    {
      user: { id: 'secret' },
      extra: { body: 'secret' },
      request: { url: 'secret' },
      breadcrumbs: [{ message: 'secret' }],
    },
  )
  expect(event.exception.values[0].stacktrace.frames).toEqual([script])
  expect(JSON.stringify(event)).not.toContain('secret')
})
