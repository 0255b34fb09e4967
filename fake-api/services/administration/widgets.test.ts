import { expect, test } from 'vitest'
import { useFake } from '~fake/testing/harness'

const fake = useFake()
const WIDGETS = '/management/csp-accounts-api/v1/client-accounts/widgets'
const PENSION = { clientAccountId: 'acc-1001' }

test('a widget without a row is listed with its defaults, and can be enabled', async () => {
  const sandbox = await fake.sandbox()
  sandbox.db().$client.exec(`delete from account_widgets where widgetCode = 'PERFORMANCE'`)
  const admin = await sandbox.as('admin@assetmanager.example')
  const client = await sandbox.as('financial@pension.example')
  const performance = () => client.get('/csp-portfolio-api/v1/performance?clientId=acc-1001')

  expect((await admin.post(WIDGETS).send(PENSION)).body).toContainEqual({
    widgetCode: 'PERFORMANCE',
    enabled: false,
    internalOnly: false,
    isFinancial: true,
    widgetProperty: null,
  })
  await performance().expect(403)
  await admin
    .patch(`${WIDGETS}/PERFORMANCE`)
    .send({ ...PENSION, enabled: true })
    .expect(200)
  await performance().expect(200)
})
