import { expect, it } from 'vitest'
import { endpoints } from '~contract'
import { JOURNEYS, LINK_JOURNEYS, MAIL_JOURNEYS, WITHOUT_JOURNEY } from './write-journeys'

it('has a journey for every write, unless it is harmless to repeat', () => {
  const covered = Object.keys({ ...JOURNEYS, ...MAIL_JOURNEYS, ...LINK_JOURNEYS, ...WITHOUT_JOURNEY })
  const writes = endpoints.filter(({ reads }) => !reads)
  const expected = writes.flatMap(({ name, isRepeatable }) => (isRepeatable && !covered.includes(name) ? [] : [name]))
  expect(covered.sort()).toEqual(expected.sort())
})
