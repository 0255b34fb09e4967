import { measurePages } from '~scripts/tooling/bench/pages'
import { expect, test } from './support'

test('the sign-in page and the dashboard keep to their budgets', async ({ page, sandbox }) => {
  const results = await measurePages(page, sandbox)
  expect(results.filter(({ isMet }) => !isMet)).toEqual([])
})
