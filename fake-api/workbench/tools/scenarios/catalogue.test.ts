import { expect, test } from 'vitest'
import { MESSAGES, messagesIn } from './catalogue'
import { loadScenarios } from './library'

test('a scenario expects each catalogued message', () => {
  const seen = loadScenarios().scenarios.flatMap((scenario) =>
    [...scenario.steps, ...scenario.expect].flatMap((step) => step.see ?? []),
  )
  const shown = seen.flatMap(messagesIn)
  expect(MESSAGES.filter((message) => !shown.includes(message))).toEqual([])
})
