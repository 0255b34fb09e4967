import { expect, it } from 'vitest'
import { api } from '~contract'
import { writeSwitch } from './write-switch'

it.each([
  [{ enabled: false }, true],
  [{ enabled: true }, false],
  [{ enabled: null }, undefined],
  [{}, undefined],
  [undefined, undefined],
])('judges a switch that was turned off by %j as %s', async (record, expected) => {
  const request = { body: { userId: 'user', status: 'disable' } }
  const { evidence } = writeSwitch(api.setUserStatus, request, { read: async () => record, sets: ['enabled', false] })
  expect(await evidence.isSaved()).toBe(expected)
})
