import { expect, test } from 'vitest'
import { Memory } from './memory'

const ADMIN = 'admin@assetmanager.example'
const EDIT = { role: 'button', likeness: 'button Edit', variant: 'Edit', state: '' }

test("a record in a new state is a new place with new controls, which know the others' calls", () => {
  const memory = new Memory()
  for (const [id, state] of Object.entries({ a: 'Active', b: 'Active', c: 'Invited' }))
    memory.noteLink({ href: `/user/${id}`, state })
  const addresses = ['/user/a', '/user/b', '/user/c']
  expect(addresses.map((address) => memory.place(ADMIN, address).rank)).toEqual([1, 1, 2])

  const [active, other, invited] = addresses.map((address) => memory.control(ADMIN, address, EDIT))
  expect(other).toBe(active)
  active.family.calls.add('refreshUser')
  const [usual, rare] = memory.targetsOf(invited)
  expect(memory.targetsOf(active)).toEqual([usual])
  memory.troublesOf(rare).add(0).add(1)
  expect(memory.targetsOf(invited)).toEqual([usual])
})

test("the menu's reads become a page's own only once a link to it has made them", () => {
  const memory = new Memory()
  const place = memory.place(ADMIN, '/dashboard/acc-1001')
  memory.noteReads(place, ['getRequestTotal', 'listDocuments', 'listMyFunds'], true)
  expect([...place.family.calls]).toEqual(['listMyFunds'])
  memory.noteReads(place, ['listDocuments'], false)
  expect([...place.family.calls]).toEqual(['listMyFunds', 'listDocuments'])
})
