import { describe, expect, test } from 'vitest'
import { objectionsTo, updatedBaseline } from './baseline'
import { preflightProblem } from './cors'
import { failing, judged, notTried, withGaps, working } from './finding'
import { likelyRenames } from './keys'

describe('a baseline', () => {
  const finding = (judgement, endpoint = 'getUser') => ({ endpoint, ...judgement })

  test.each([
    [withGaps(['phone: absent']), ['phone: absent'], []],
    [withGaps(['phone: absent in some']), ['phone: absent'], []],
    [withGaps(['phone: absent']), ['phone: absent in some'], ['new: phone: absent']],
    [notTried('no id'), ['phone: absent'], ['new: not tried']],
    [judged('refused', 'not known'), ['not tried'], ['new: refused']],
    [failing('missing'), ['missing'], []],
    [failing('failed', '502'), ['failed'], ['fails (502)']],
  ])('judges %j against %j', (judgement, accepted, objections) =>
    expect(objectionsTo(finding(judgement), { getUser: accepted })).toEqual(objections),
  )

  test('is updated with what the run saw, and never accepts a broken call', () => {
    const earlier = { elsewhere: ['not tried'], mended: ['missing'], broken: ['phone: absent'] }
    const findings = [finding(working(), 'mended'), finding(failing('failed'), 'broken'), finding(notTried('no id'))]
    expect(updatedBaseline(earlier, findings)).toEqual({
      broken: ['phone: absent'],
      elsewhere: ['not tried'],
      getUser: ['not tried'],
    })
  })
})

test.each([
  [{}, undefined],
  [{ origin: '*', methods: '*', headers: '*, authorization' }, undefined],
  [{ status: 403 }, 'is answered with 403'],
  [{ origin: 'https://portal.example/' }, 'allows the origin https://portal.example/, not https://portal.example'],
  [{ methods: 'GET,POST,patch' }, 'lacks PATCH in Access-Control-Allow-Methods'],
  [{ headers: '*' }, 'lacks authorization in Access-Control-Allow-Headers'],
])('a preflight that is answered with %j', (changes, problem) => {
  const sound = {
    status: 204,
    origin: 'https://portal.example',
    methods: 'PUT, PATCH',
    headers: 'Content-Type,Authorization',
  }
  const { status, ...allowed } = { ...sound, ...changes }
  const headers = Object.entries(allowed).map(([name, value]) => [`Access-Control-Allow-${name}`, value])
  const request = { method: 'PATCH', headers: { Authorization: 'token', 'Content-Type': 'application/json' } }
  expect(preflightProblem(request, new Response(null, { status, headers }), 'https://portal.example')).toBe(problem)
})

test('two renamed fields are both found, even if only one keeps a likeness', () => {
  const renames = likelyRenames(['minimumRatio', 'requiredRatio'], ['minRatio', 'vev'])
  expect(Object.fromEntries(renames)).toEqual({ minimumRatio: 'minRatio', requiredRatio: 'vev' })
})
