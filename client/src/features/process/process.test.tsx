import { expect, it } from 'vitest'
import { see, visit } from '~portal/testing/hands'
import { newSandbox, screen, within } from '~portal/testing/pages'

it('puts the requests above the goal and the timeline', async () => {
  await visit(await newSandbox(), 'client@pension.example', '/ongoing-process/acc-1001')
  await see('Requested documents')
  await see('Timeline')
  const headings = within(screen.getByRole('main')).getAllByRole('heading', { level: 2 })
  expect(headings.map(({ textContent }) => textContent)).toEqual([
    'Requested documents',
    'Submitted documents',
    'Goal',
    expect.stringMatching(/^Deal captain/),
    'Timeline',
  ])
})
