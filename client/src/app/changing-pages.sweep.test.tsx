import { fireEvent } from '@testing-library/dom'
import { expect, it, onTestFinished, vi } from 'vitest'
import { fetchAndPrint } from '~portal/lib/print'
import { LIST_DELAY_MS } from '~portal/lib/use-debounced'
import { PAGES } from '~portal/testing/addresses'
import { newSandbox, openPortal, screen, settled, waitFor } from '~portal/testing/pages'
import { startTranslator } from '~portal/testing/translator'

// Every page is opened under a translator, and each filter, period, sort and pager that it has is changed while the
// server hangs. The controls are found in the page, so a new one needs no entry here. Paged tables are also printed.

/** These are known to ask the server anew, which shows that the controls are being found. */
const ASKING =
  /^\/((document-store|funds-overview|performance|asset-mix-ibor|placeholder|transactions|soc|portal-account)\/acc-1001|(document|user)-management)$/

const all = (selector) => [...document.querySelectorAll(selector)]

const CHANGES = {
  'input[type=search]': (input) => fireEvent.change(input, { target: { value: 'a' } }),
  '[role=spinbutton][data-type=day]'(day) {
    for (const part of day.parentElement.querySelectorAll('[role=spinbutton]'))
      fireEvent.keyDown(part, { key: 'ArrowUp' })
    fireEvent.focusOut(day)
  },
  select(select) {
    const other = [...select.options].findLast(({ value, selected }) => value && !selected)
    if (other) fireEvent.change(select, { target: { value: other.value } })
  },
  '[role=radiogroup]': (group) => group.querySelector('input:not(:checked)')?.click(),
  'thead th:first-of-type button, thead th:nth-of-type(2) button, button[aria-label="Next page"]': (button) =>
    button.click(),
}

/** Each is looked up anew, since a change may redraw the others. What is in a form or a row is input, not a filter. */
function controls() {
  return Object.entries(CHANGES).flatMap(([selector, change]) => {
    const found = () => all(`main :is(${selector})`).filter((control) => !control.closest('form, tbody'))
    return found().map((_, index) => ({
      name: `${selector} ${index}`,
      change: async () => void (await (found()[index] && change(found()[index]))),
    }))
  })
}

const isMarked = () => all('main [aria-busy=true]').length > 0

function expectNothingOldPasses(name) {
  const figures = all('main :is(table, dl, svg[role=img])').filter((part) => !part.closest('[aria-busy=true]'))
  const ways = all('main button:enabled').filter(({ textContent }) => /^(Export|Print)$/.test(textContent))
  expect(
    [...figures, ...ways].map(({ textContent }) => textContent.slice(0, 60)),
    `unmarked after ${name}`,
  ).toEqual([])
}

async function sweepControls(sandbox) {
  const start = location.href
  const stored = { ...localStorage }
  const goBack = async () => {
    // A list of funds remembers its sort.
    for (const key of Object.keys(localStorage)) if (!(key in stored)) localStorage.removeItem(key)
    history.replaceState(history.state, '', start)
    fireEvent.popState(window)
    await settled()
  }
  // eslint-disable-next-line no-restricted-syntax -- It only counts calls, at the moment that they leave.
  const fetching = vi.spyOn(globalThis, 'fetch')
  const reads = () => fetching.mock.calls.filter(([url]) => String(url).includes('/csp-')).length
  await sandbox.addFault({ match: {}, effect: { kind: 'hang' } })

  const [asking, local] = [[], []]
  /** SWR starts some reads in the next frame. */
  const readsSoFar = async () => (await new Promise(requestAnimationFrame), await sandbox.state(), reads())
  for (const control of controls()) {
    const before = await readsSoFar()
    await control.change()
    if (location.href === start) continue
    if (isMarked()) {
      asking.push(control)
      expectNothingOldPasses(control.name)
    } else {
      local.push(control)
      expect(await readsSoFar(), `calls after ${control.name}, which marked nothing`).toBe(before)
    }
    await goBack()
  }

  // Nor may what marked nothing turn out to need the server once the typing has paused.
  if (local.length > 0) {
    const before = await readsSoFar()
    for (const { change } of local) await change()
    // eslint-disable-next-line no-restricted-syntax -- That nothing follows the pause shows only once it has passed.
    await new Promise((resolve) => setTimeout(resolve, LIST_DELAY_MS))
    expect(await readsSoFar(), 'calls after changes that marked nothing').toBe(before)
    await goBack()
  }

  await sandbox.clearFaults()
  fetching.mockRestore()
  return asking
}

/** A paged table has all its rows on paper, or a way to fetch them first. */
function expectEveryRowPrintable() {
  if (all('main button[aria-label="Next page"]:enabled').length === 0 || fetchAndPrint.get()) return
  const onScreen = all('main tbody tr').length
  fireEvent(window, new Event('beforeprint'))
  const onPaper = all('main tbody tr').length
  fireEvent(window, new Event('afterprint'))
  expect(onPaper, 'rows on paper').toBeGreaterThan(onScreen)
}

it.each(PAGES)('$to marks its old figures while new ones hang, and keeps up under a translator', async (place) => {
  const sandbox = await newSandbox()
  await openPortal(sandbox, place)
  const translator = startTranslator()
  onTestFinished(translator.stop)
  await settled()

  let asked = 0
  for (let tab = 0; tab === 0 || tab < all('[role=tab]').length; tab++) {
    if (tab > 0) await all('[role=tab]')[tab].click()
    await settled()
    expectEveryRowPrintable()
    if (controls().length > 0) asked += (await sweepControls(sandbox)).length
    await waitFor(() => expect(all('h1 font')).not.toHaveLength(0))
    expect(translator.staleTexts()).toEqual([])
  }
  if (ASKING.test(place.to)) expect(asked, 'controls that ask the server').toBeGreaterThan(0)
})

it("shows none of an account's figures while the next account's hang", async () => {
  const sandbox = await newSandbox()
  await openPortal(sandbox, { as: 'multi@consultant.example', to: '/performance/acc-1001' })
  await screen.findByText('Net return')
  await sandbox.addFault({ match: { endpoint: 'getPerformance' }, effect: { kind: 'hang' } })
  history.pushState(null, '', '/performance/acc-1005')
  fireEvent.popState(window)
  await screen.findByText('Stiftung Grünwaldtal', { selector: 'main *' })
  expect(screen.queryByText('Net return')).toBeNull()
  expectNothingOldPasses('the switch')
})
