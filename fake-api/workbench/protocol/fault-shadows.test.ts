import { expect, it } from 'vitest'
import { shadowOf } from './fault-shadows'

const rule = (match, times = undefined) => ({ match, effect: { kind: 'delay', ms: 1 }, times })
const LIST = { endpoint: 'listDocuments' }
const USER = { email: 'client@pension.example' }

it.each([
  [{}, LIST, 'always'],
  [LIST, LIST, 'always'],
  [LIST, { ...LIST, ...USER }, 'always'],
  [{ path: '/user-details' }, { endpoint: 'getUserDetails' }, 'always'],
  [{ endpoint: 'getUserDetails' }, { path: '/user-details' }, 'always'],
  [{ ...LIST, body: { page: 1 } }, { ...LIST, body: { page: 1, search: 'a' } }, 'always'],
  [USER, LIST, 'partly'],
  [{ except: ['getUserDetails'] }, LIST, 'always'],
  [{ except: ['getUserDetails'] }, { path: '/user-details' }, undefined],
  [{ except: ['getUserDetails'] }, {}, undefined],
  [{ ...LIST, ...USER }, { except: ['listDocuments'] }, undefined],
  [LIST, {}, undefined],
  [LIST, { endpoint: 'getUserDetails' }, undefined],
  [{ path: '/user-details' }, LIST, undefined],
  [USER, { email: 'admin@assetmanager.example' }, undefined],
  [{ ...LIST, body: { page: 1 } }, { ...LIST, body: { page: 2 } }, undefined],
])('%j ahead of %j shadows it: %s', (earlier, later, extent) => {
  expect(shadowOf(rule(later), [rule(earlier)])?.extent).toBe(extent)
})

it('takes a counted rule for a sequence, and names the rule that shadows most', () => {
  expect(shadowOf(rule(LIST), [rule(LIST, 1)])).toEqual({ by: 0, extent: 'until-spent' })
  expect(shadowOf(rule(LIST), [rule(LIST, 1), rule(USER), rule({})])).toEqual({ by: 2, extent: 'always' })
})
