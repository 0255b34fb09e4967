import { fireEvent } from '@testing-library/dom'
import { expect, it } from 'vitest'
import { newSandbox, notice, openPortal, screen, settled } from '~portal/testing/pages'

const CLIENT = 'client@pension.example'

it('removes one fund for a double click on its star, and names it', async () => {
  const user = await openPortal(await newSandbox(), { as: CLIENT, to: '/funds-overview/acc-1001?tab=watchlist' })
  const stars = await screen.findAllByLabelText(/^Watch /)
  await user.click(stars[0])
  // The next row has slid under the pointer.
  fireEvent.click(stars[1], { detail: 2 })
  await notice(stars[0].getAttribute('aria-label').replace('Watch ', ''))
  expect(screen.getAllByLabelText(/^Watch /)).toHaveLength(stars.length - 1)
})

it('leads back from a comparison to the search, with the funds that are left ticked', async () => {
  const list = '/funds-overview/acc-1001?tab=all-funds&search=euro'
  const user = await openPortal(await newSandbox(), { as: CLIENT, to: `${list}&funds=LU9100000009,LU9100000173` })
  await user.click(await screen.findByText('Compare funds'))
  await user.click((await screen.findAllByLabelText(/^Remove /))[0])
  await settled()
  expect(screen.getByText('Funds', { selector: 'main a' })).toHaveAttribute('href', `${list}&funds=LU9100000173`)
})

it('names the months of the last three, which need not be a quarter', async () => {
  await openPortal(await newSandbox(), { as: CLIENT, to: '/funds-overview/acc-1001/LU9100000009/all-funds' })
  expect(await screen.findByText('Last 3 months')).toHaveTextContent(/^Last 3 months \w+ \d{4} to \w+ \d{4}$/)
})

it('prints no column of controls', async () => {
  await openPortal(await newSandbox(), { as: CLIENT, to: '/funds-overview/acc-1001' })
  const headings = (await screen.findByText('Fund name')).closest('tr')
  fireEvent(window, new Event('beforeprint'))
  const printed = headings.textContent
  fireEvent(window, new Event('afterprint'))
  expect([printed, headings.textContent]).toEqual([expect.stringMatching(/AUM$/), expect.stringContaining('Compare')])
})
