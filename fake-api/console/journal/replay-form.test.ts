import { expect, test } from 'vitest'
import { useFake } from '~fake/testing/harness'
import { replayForm, replayValues } from './replay-form'

const fake = useFake()

test("a rule 'only for calls with this path, query and body' answers no search", async () => {
  const sandbox = await fake.sandbox()
  const client = await sandbox.as('client@pension.example')
  const list = (query, more) =>
    client.post(`/csp-doc-management-api/v1/documents?${query}`).send({ clientAccountId: 'acc-1001', ...more })
  await list('maxItems=5')
  const [call] = await sandbox.journal()
  await sandbox.addFault(replayForm(call).parse({ ...replayValues(call), body: '"Edited"' }))

  expect((await list('maxItems=5')).body).toBe('Edited')
  await list('maxItems=5&search=report').expect(200, /"documents"/)
  await list('maxItems=5', { externalRole: 'General' }).expect(200, /"documents"/)
})
