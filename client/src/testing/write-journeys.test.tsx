import { expect, it } from 'vitest'
import { endpoints } from '~contract'
import { JOURNEYS, LINK_JOURNEYS, MAIL_JOURNEYS, WITHOUT_JOURNEY } from './write-journeys'

it('has a journey for every write', () => {
  const covered = Object.keys({ ...JOURNEYS, ...MAIL_JOURNEYS, ...LINK_JOURNEYS, ...WITHOUT_JOURNEY })
  expect(covered.sort()).toEqual(endpoints.flatMap(({ name, reads }) => (reads ? [] : [name])).sort())
})
