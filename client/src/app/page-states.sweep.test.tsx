import { matchRoutes } from 'react-router-dom'
import { afterAll, expect, inject, it } from 'vitest'
import { ControlClient } from '~workbench/protocol/client'
import { MENU_CALLS, PAGE_SCENARIOS, PORTAL_PAGES } from '~workbench/tools/page-states/pages'
import { openPortal, settled, waitFor } from '~portal/testing/pages'
import { routes } from './routes'

/** Pages that are opened on the same world share it, since making the overfull one takes a second. */
const worlds = new Map()
afterAll(() => Promise.all([...worlds.values()].map((sandbox) => sandbox.delete())))

async function open(page, state) {
  const { id, data, faults, pool, persona, page: to } = PAGE_SCENARIOS.get(page.scenarios[state])
  const key = JSON.stringify([data, faults, pool])
  if (!worlds.has(key)) worlds.set(key, await new ControlClient(inject('fakeUrl')).createSandbox({ scenario: id }))
  const sandbox = worlds.get(key)
  await sandbox.clearJournal()
  await openPortal(sandbox, { as: persona, to })
  await settled()
  return sandbox
}

const having = (state) => PORTAL_PAGES.filter(({ scenarios }) => scenarios[state])
const shown = (selector) => document.querySelector(selector) !== null

async function expectWorking(page, state) {
  await open(page, state)
  expect(matchRoutes(routes, location.pathname)[0].route.path).toBe(page.path)
  expect(shown('[role=alert]'), 'an error').toBe(false)
}

it.each(having('failed'))('$id opens as failed, unless it is marked as a form', async (page) => {
  const sandbox = await open(page, 'failed')
  if (page.isForm) {
    const own = (await sandbox.calls({ status: 500 })).filter(({ endpoint }) => !MENU_CALLS.includes(endpoint))
    expect(own).toEqual([])
  } else await waitFor(() => expect(shown('[role=alert]') || /could not be/.test(document.body.textContent)).toBe(true))
})

/** A page about one record has no empty list, and shows in its own way that nothing belongs to the record yet. */
const BARE_RECORDS = {
  document: /^(?!.*Submitted versions).*Requested.*Drop a file here/,
  'document-info': /Recipients0 portal accounts/,
}

it.each(having('empty'))('$id opens as empty, or on a bare record', async (page) => {
  await expectWorking(page, 'empty')
  if (BARE_RECORDS[page.id]) expect(document.querySelector('main')).toHaveTextContent(BARE_RECORDS[page.id])
  else expect(shown('[data-empty]'), 'an empty state').toBe(true)
})

it.each(having('overfull'))('$id opens as overfull', async (page) => {
  await expectWorking(page, 'overfull')
  expect(document.body).toHaveTextContent('Bedrijfstakpensioenfonds')
})
