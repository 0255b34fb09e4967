import { expect, test } from 'vitest'
import { pointsForAttention } from './attention'

const pointsAt = (latest) =>
  pointsForAttention({ classes: [], marginCalls: [], coverage: { minimumRatio: 1.042, requiredRatio: 1.15, latest } })

test.each([
  [{ policyRatio: 1.15, currentRatio: 1 }, []],
  [{ policyRatio: 1.042, currentRatio: 1.2 }, ['Policy coverage ratio: 104.2%, below the required level of 115.0%.']],
  [{ policyRatio: 1.03, currentRatio: 1.2 }, ['Policy coverage ratio: 103.0%, below the minimum of 104.2%.']],
  [{ policyRatio: null, currentRatio: 1.03 }, ['Current coverage ratio: 103.0%, below the minimum of 104.2%.']],
])('funding is judged on the policy ratio, where there is one: %o', (latest, points) => {
  expect(pointsAt(latest)).toEqual(points)
})

test('a weight that rounds to its limit gets another decimal', () => {
  const classes = [{ assetClass: 'Equities', weight: 0.3304, lower: 0.25, upper: 0.33, breach: 'above' }]
  expect(pointsForAttention({ classes, marginCalls: null })).toEqual([
    'Equities: 33.04%, above the bandwidth of 25% to 33%.',
  ])
})
