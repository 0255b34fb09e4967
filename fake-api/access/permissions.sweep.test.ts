import { expect, test } from 'vitest'
import { useFake } from '~fake/testing/harness'
import { CLIENT_USER_ID, EVERYBODY, REFUSED_AT_THE_GATE, ROWS } from './testing/permission-rows'

const fake = useFake()
const DOCUMENTS = '/csp-doc-management-api/v1'

/** Ids of the insurer, in BE, in place of the pension account's. */
const FOREIGN_ACCOUNT = [['acc-1001', 'acc-1002']]
const FOREIGN_THINGS = [
  ['req-1', 'req-2'],
  ['file-1', 'file-2'],
  [CLIENT_USER_ID, '00000000-0000-4000-8000-000000000007'],
]
const PENSION_SIDE = [
  'client@pension.example',
  'multi@consultant.example',
  'manager@assetmanager.example',
  'admin.nl@assetmanager.example',
]

const replaced = (text, pairs) => pairs.reduce((result, [from, to]) => result.replaceAll(from, to), text)

/** Makes a row's call as one persona, and says whether it wrote anything. `owner` has the documents that it names. */
async function attempt(sandbox, email, rowText, owner = 'acc-1001') {
  const agent = email === 'nobody' ? sandbox.anonymous : await sandbox.as(email)
  const asAdmin = async (path, body) => {
    const admin = await sandbox.as('admin@assetmanager.example')
    return (
      await admin
        .post(`${DOCUMENTS}${path}`)
        .send(body(await admin.upload('form.pdf')))
        .expect(200)
    ).body.documentId
  }
  const uploadOf = async (uploader) => (await (await sandbox.as(uploader)).upload('report.pdf')).key
  const arrangements = {
    '<own upload>': () => (REFUSED_AT_THE_GATE.includes(email) ? 'none' : uploadOf(email)),
    '<client upload>': () => uploadOf('client@pension.example'),
    '<listed fund>': async () =>
      (
        await (
          await sandbox.as('altis@wholesale.example')
        ).post('/csp-funds-api/v1/funds/client/altis-wholesale-masterlist')
      ).body.funds[0].isin,
    '<document>': () =>
      asAdmin('/upload/single-document', (file) => ({
        title: 'Report',
        recipientsType: 'GENERAL',
        clientIds: [owner],
        file,
      })),
    '<template>': () =>
      asAdmin(`/upload/kyc-template?clientId=${owner}`, (file) => ({
        title: 'Form',
        descriptionWhatAndHow: 'Sign it.',
        files: [file],
      })),
  }
  for (const [placeholder, arrange] of Object.entries(arrangements)) {
    if (rowText.includes(placeholder)) rowText = rowText.replace(placeholder, await arrange())
  }
  const [call, body] = JSON.parse(rowText)
  const [method, path] = call.split(' ')
  const changes = () => sandbox.db().$client.prepare('select total_changes()').pluck().get()
  const before = changes()
  const { status } = await agent[method.toLowerCase()](path).send(body ?? undefined)
  return { status, wrote: changes() > before }
}

test.each(ROWS.map(([call, body, allowed, refusals = {}]) => ({ call, body, allowed, refusals })))(
  '$call, as every persona',
  async ({ call, body, allowed, refusals }) => {
    const sandbox = await fake.sandbox()
    const refusal = (email) => (REFUSED_AT_THE_GATE.includes(email) ? 401 : (refusals[email] ?? refusals.others ?? 403))
    const statuses = {}
    for (const email of EVERYBODY) {
      const { status, wrote } = await attempt(sandbox, email, JSON.stringify([call, body]))
      statuses[email] = wrote && status !== 200 ? `${status}, but it wrote` : status
      if (wrote) await sandbox.reset()
    }
    expect(statuses).toEqual(
      Object.fromEntries(EVERYBODY.map((email) => [email, allowed.includes(email) ? 200 : refusal(email)])),
    )
  },
)

const aboutOthers = ROWS.flatMap(([call, body]) => {
  const own = JSON.stringify([call, body])
  // Wholly another account's, and another account's things under one's own account id.
  const variants = new Set([replaced(own, [...FOREIGN_ACCOUNT, ...FOREIGN_THINGS]), replaced(own, FOREIGN_THINGS)])
  return [...variants].filter((variant) => variant !== own || /<document>|<template>/.test(own))
})

test.each(aboutOthers)("%s is refused to the pension account's side", async (rowText) => {
  const sandbox = await fake.sandbox()
  for (const email of PENSION_SIDE) {
    const { status, wrote } = await attempt(sandbox, email, rowText, 'acc-1002')
    expect({ email, status, wrote }).toEqual({ email, status: expect.toBeOneOf([401, 403, 404]), wrote: false })
  }
})
