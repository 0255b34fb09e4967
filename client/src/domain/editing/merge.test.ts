import { expect, it } from 'vitest'
import { hasArrived } from './merge'

const before = { name: 'Old', service: 'Advice', note: 'Call first', tags: ['a', 'b'] }

it.each([
  ['nothing has changed', { name: 'New', service: 'Overlay' }, {}, false],
  [
    'a colleague has changed one of its fields since',
    { name: 'New', service: 'Overlay' },
    { name: 'New', service: 'Custody' },
    true,
  ],
  ['a colleague has changed its only field', { service: 'Overlay' }, { service: 'Custody' }, undefined],
  ['only a colleague has changed anything', { name: 'New', service: 'Overlay' }, { service: 'Custody' }, false],
  ['a colleague has changed other items of the list', { tags: ['a', 'b', 'c'] }, { tags: ['c', 'd'] }, true],
  ['the list lacks the added item', { tags: ['a', 'b', 'c'] }, { tags: ['a', 'd'] }, false],
  ['the host no longer sends the field', { service: 'Overlay' }, { service: undefined }, undefined],
  ['the host leaves out the field that was emptied', { note: '' }, { note: undefined }, true],
])('judges an edit when %s', (_, changes, now, verdict) => {
  expect(hasArrived({ before, changes }, { ...before, ...now })).toBe(verdict)
})
