import { expect, test } from 'vitest'
import { useFake } from '~fake/testing/harness'
import { formatReport } from './report'
import { alteredHost, check } from './testing/hosts'

const fake = useFake()

test('a sparse host works with gaps, and passes', async () => {
  const { run, about, passed } = await check(await fake.sandbox({ dialect: 'sparse' }))
  expect(about('getUserDetails')).toMatchObject({ outcome: 'differs', verdict: 'works, with gaps' })
  expect(about('getUserDetails').details.join()).toMatch(/absent: .*jobTitle.*got: .*given_name/)
  expect(formatReport(run)).toMatch(/\nPassed \(works: \d+; works, with gaps: \d+\)\. \d+ of \d+ calls not checked\.$/)
  expect(passed).toBe(true)
})

test('doubtful units, unknown widget codes and wrong content types are named, with the key to set', async () => {
  const sandbox = await fake.sandbox({ dialect: 'loose' })
  const loose = await check(sandbox, { config: { units: { amounts: 'minor', ratios: 'percent' } } })
  expect(loose.about('listMyFunds').details.join()).toMatch(
    /units.funds.amounts to 'major'.*units.funds.ratios to 'fraction'/,
  )
  expect(loose.about('listAccountWidgets').details.join()).toContain('Unknown widget codes: ESG_SCORES')

  await sandbox.setDialect('sparse')
  const sparse = await check(sandbox, { service: 'accounts', config: { contentTypes: { video: 'clip' } } })
  expect(sparse.about('listContentEntries').verdict).toBe('fails')
  expect(sparse.about('listContentEntries').details).toContain("That was with contentTypes.video as 'clip'")
})

test('envelopes, percentages, cents taken for euros and absent widget codes are pointed out', async () => {
  const sandbox = await fake.sandbox()
  const guessed = ['LDI_TOOL', 'INSIGHTS', 'VIDEO_CARD', 'EVENTS', 'IMPACT_BONDS']
  const apiHost = await alteredHost(sandbox, {
    getClientAccount: (account) => [200, { result: account }],
    'client-accounts': (accounts) => [200, { data: accounts }],
    getMyFunds: ({ data }) => [200, { data: data.map((fund) => ({ ...fund, ytd: 4.2 })) }],
    widgets: (all) => [200, all.filter(({ widgetCode }) => !guessed.includes(widgetCode))],
  })
  const units = { ...sandbox.config.units, funds: { amounts: 'major' } }
  const { about } = await check(sandbox, { config: { apiHost, units } })
  expect(about('getClientAccount').details.join()).toContain("enveloped('result', …)")
  expect(about('listOwnAccounts').details.join()).toContain("enveloped('data', …)")
  expect(about('listMyFunds').details.join()).toMatch(/units.funds.amounts to 'minor'.*units.funds.ratios to 'percent'/)
  expect(about('listAccountWidgets').details.join()).toContain(`came back: ${guessed.join(', ')}`)
})
