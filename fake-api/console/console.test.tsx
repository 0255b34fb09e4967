import { expect, it } from 'vitest'
import { field } from '~portal/testing/hands'
import { newSandbox, notice, screen, waitFor, within } from '~portal/testing/pages'
import { control } from './control'
import { openConsole } from './testing/open-console'

const DAY_MS = 86_400_000
const CLOCK_SCENARIO = 'clock-sign-in-expires'

const button = (name, scope = screen) => scope.findByRole('button', { name })
const bar = () => document.querySelector('header')

async function faultDialog(sandbox) {
  const user = await openConsole(sandbox, '/faults')
  await user.click(await button('Add a fault'))
  const [endpoint, email] = [await field('Endpoint'), await field('User')]
  const add = () => user.click(screen.getByText('Add fault'))
  // Each letter would draw the list of suggestions again.
  const paste = async (input, text) => (await user.click(input), user.paste(text))
  return { user, endpoint, email, add, paste }
}

it('makes no rule of a mistyped endpoint or user, nor of Enter in the empty field', async () => {
  const sandbox = await newSandbox()
  const { user, endpoint, email, add, paste } = await faultDialog(sandbox)
  await user.type(endpoint, '{Enter}')
  await screen.findByText("Choose an endpoint, or 'Every call'")
  await paste(endpoint, 'listDocs')
  await user.keyboard('{Enter}')
  await paste(email, 'clinet@pension.example')
  await add()
  await screen.findByText(/There is no endpoint 'listDocs'/)
  await screen.findByText(/There is no user 'clinet@pension.example'. Did you mean 'client@pension.example'/)
  expect((await sandbox.state()).faults).toEqual([])
})

it('makes a rule for every call only by name, and spares the endpoints that it is told to', async () => {
  const sandbox = await newSandbox()
  const { user, endpoint, add, paste } = await faultDialog(sandbox)
  await paste(endpoint, 'Every call')
  await paste(await screen.findByLabelText('Except'), 'getuserdetails, listDocs')
  await add()
  await screen.findByText(/There is no endpoint 'listDocs'/)
  await user.type(screen.getByLabelText('Except'), '{Backspace}uments')
  await add()
  await notice('Added Every call except getUserDetails and 1 more')
  const client = sandbox.as('client@pension.example')
  await client.call('getUserDetails')
  await expect(client.call('listOwnAccounts')).rejects.toMatchObject({ status: 500 })
})

it('says that a rule is shadowed, and puts it first', async () => {
  const sandbox = await newSandbox()
  await sandbox.addFault({ match: {}, effect: { kind: 'delay', ms: 1 } })
  await sandbox.addFault({ match: { endpoint: 'listDocuments' }, effect: { kind: 'drop' } })
  const user = await openConsole(sandbox, '/faults')
  await screen.findByText(/Never fires: shadowed by ‘Every call: delay of 1 ms, always’/)
  await user.click(screen.getByText('Put first'))
  await waitFor(() => expect(screen.queryByText(/Never fires/)).toBeNull())
  expect((await sandbox.state()).faults.map(({ effect }) => effect.kind)).toEqual(['drop', 'delay'])
})

it('sets the network by preset or by hand, and keeps what is being typed while it reads the state', async () => {
  const sandbox = await newSandbox()
  const user = await openConsole(sandbox, '/faults')
  await user.click(await screen.findByText('On a train'))
  await waitFor(() => expect(screen.getByLabelText('Calls that fail')).toHaveValue('15'))
  expect((await sandbox.state()).network).toEqual({
    latencyMs: [100, 3000],
    bytesPerSecond: 200_000,
    failureRate: 0.15,
  })

  await user.type(screen.getByLabelText('Seed'), '7')
  await sandbox.advanceClock(60)
  await waitFor(() => expect(bar()).toHaveTextContent('2 conditions active'))
  await user.click(screen.getByText('Set the network'))
  await waitFor(async () => expect((await sandbox.state()).network).toMatchObject({ failureRate: 0.15, seed: 7 }))
})

it("moves the clock by '3 months', and names what it cannot read", async () => {
  const sandbox = await newSandbox()
  const user = await openConsole(sandbox, '/faults')
  const field = await screen.findByLabelText('Or move it by')
  await user.type(field, '3{Enter}')
  await screen.findByText(/Enter an amount of up to ten years/)
  await user.type(field, ' months{Enter}')
  await screen.findByText('90 days ahead')
  expect((await sandbox.state()).clockOffsetMs).toBe(90 * DAY_MS)
})

it('closes an open Reset dialog when its sandbox goes, rather than turn it to another', async () => {
  const home = await newSandbox()
  const user = await openConsole(home, '/sandboxes')
  const doomed = await control.createSandbox()
  await user.click(await screen.findByLabelText(`Switch to ${doomed.id}`))
  await waitFor(() => expect(location.search).toContain(doomed.id))
  await user.click(await button('Reset'))
  await screen.findByText(`Reset sandbox ${doomed.id.slice(0, 7)}?`)
  await doomed.delete()
  await screen.findByText('This sandbox is gone')
  expect(screen.queryByRole('alertdialog')).toBeNull()
})

it("keeps a pinned sandbox's day and hidden badge through a Reset", async () => {
  const { seededOn: today } = await (await newSandbox()).state()
  const sandbox = await newSandbox({ today, badge: false })
  const user = await openConsole(sandbox, '/faults')
  await user.click(await button('Reset', within(bar())))
  await user.click(await button('Reset', within(await screen.findByRole('alertdialog'))))
  await notice('The sandbox is back to its seeded data.')
  expect(await sandbox.state()).toMatchObject({ today, badge: false })
})

it('says that Reset ends a scenario, and offers to start it again', async () => {
  const sandbox = await newSandbox({ scenario: CLOCK_SCENARIO })
  const user = await openConsole(sandbox, '/mailbox')
  const reset = async (choice) => {
    await user.click(await button('Reset', within(bar())))
    const dialog = within(await screen.findByRole('alertdialog'))
    await user.click(dialog.getByText(choice))
    await user.click(await button('Reset', dialog))
  }
  await reset('Start the scenario again')
  await notice(`back at the start of ${CLOCK_SCENARIO}`)
  expect((await sandbox.state()).scenario).toBe(CLOCK_SCENARIO)
  await reset('End the scenario')
  await notice(`${CLOCK_SCENARIO} has ended`)
  expect((await sandbox.state()).scenario).toBeUndefined()
})

it('performs a step once, shows it as done, and keeps the place among the scenarios', async () => {
  const sandbox = await newSandbox({ scenario: CLOCK_SCENARIO })
  const user = await openConsole(sandbox, '/')
  await user.dblClick(await screen.findByLabelText('Do it: Move the clock on by 2 hours'))
  await screen.findByText('Done')
  await user.type(screen.getByPlaceholderText(/^Title, persona/), 'expires')
  await waitFor(() => expect(location.search).toContain('search=expires'))

  await user.click(screen.getByText('Mailbox'))
  await screen.findByText('Mailbox', { selector: 'h1' })
  await user.click(screen.getByText('Scenarios'))
  await screen.findByText('Done')
  expect(screen.getByPlaceholderText(/^Title, persona/)).toHaveValue('expires')
  expect(screen.queryByLabelText('Do it: Move the clock on by 2 hours')).toBeNull()
  expect((await sandbox.state()).clockOffsetMs).toBe(7_200_000)
})
