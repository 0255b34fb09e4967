import { expect, it } from 'vitest'
import { api } from '~contract'
import { serverDay } from '~portal/api/server-day'
import { readDocument } from '~portal/domain/documents/document-reads'
import { callerAs, see, visit } from '~portal/testing/hands'
import { newSandbox } from '~portal/testing/pages'
import { ADMIN, CLIENT, PENSION } from '~portal/testing/write-journeys'
import { readAudience, verdictOn } from './audience'

const FINANCIAL = 'financial@pension.example'
const DISABLED = 'left@pension.example'
const INTERNAL = 'analyst@assetmanager.example'
const PEOPLE = [CLIENT, FINANCIAL, DISABLED, INTERNAL]
const DOCUMENTS = {
  'doc-report': { category: 'cat-reports' },
  'doc-legal': { category: 'cat-legal' },
  'doc-last-day': { category: 'cat-reports', expirationDate: '{today}' },
  'doc-scheduled': { category: 'cat-reports', publicationDate: '{today+1}' },
  'doc-expired': { category: 'cat-legal', expirationDate: '{today-1}' },
}
const IDS = [...Object.keys(DOCUMENTS), 'req-101']
const STORE_SETTINGS = [
  { enabled: true },
  { enabled: false },
  { enabled: true, internalOnly: true },
  { internalOnly: false, isFinancial: false },
]

async function open(dialect) {
  const sandbox = await newSandbox()
  await sandbox.changeData([
    ...Object.entries(DOCUMENTS).map(([id, values]) => ({
      create: 'document',
      values: { id, title: `Audience ${id}`, ...values },
    })),
    { update: 'documents', where: { id: 'req-101' }, set: { searchText: 'audience' } },
    ...[DISABLED, INTERNAL].map((email) => ({ create: 'user', values: { email, accountId: PENSION } })),
  ])
  const callers = await Promise.all(PEOPLE.map((email) => callerAs(sandbox, email)))
  await sandbox.changeData([{ update: 'users', where: { email: DISABLED }, set: { enabled: false } }])
  await sandbox.setDialect(dialect)
  return { sandbox, callers }
}

/** The list is filtered in SQL and a single document by the shared rule, so both are asked. */
async function reallyGets(caller) {
  const list = await caller(api.listDocuments, {
    query: { search: 'audience' },
    body: { clientAccountId: PENSION },
  }).catch(() => '')
  const opens = (documentId) =>
    caller(api.getDocumentDetails, { body: { documentId, clientId: PENSION } }).then(
      () => true,
      () => false,
    )
  const opened = await Promise.all(IDS.map(opens))
  expect(IDS.map((id) => JSON.stringify(list).includes(`"${id}"`))).toEqual(opened)
  return opened
}

it.each(['exact', 'sparse', 'loose'])(
  'answers as each persona is really answered, in the %s dialect',
  async (dialect) => {
    const { sandbox, callers } = await open(dialect)
    await visit(sandbox, 'contributor@assetmanager.example', '/settings')
    const documents = await Promise.all(IDS.map((id) => readDocument(id)))
    const reasons = new Set()
    for (const set of STORE_SETTINGS) {
      await sandbox.changeData([
        { update: 'account_widgets', where: { accountId: PENSION, widgetCode: 'DOCUMENT_STORE' }, set },
      ])
      const audience = { ...(await readAudience(PENSION)), region: 'NL' as const }
      for (const [index, email] of PEOPLE.entries()) {
        const user = audience.users.find((other) => other.email === email)
        const verdicts = documents.map((document) => verdictOn(document, user, audience, serverDay()))
        const real = await reallyGets(callers[index])
        // Without their rights, an internal user may be staff, who see everything.
        const mayBeUnknown = dialect === 'sparse' && email === INTERNAL
        const said = verdicts.map(({ isKnown, reasons }, at) =>
          isKnown ? reasons.length === 0 : mayBeUnknown ? real[at] : 'unknown',
        )
        expect(said, `${email} with ${JSON.stringify(set)}`).toEqual(real)
        verdicts.flatMap((verdict) => verdict.reasons).forEach((reason) => reasons.add(reason))
      }
    }
    expect([...reasons].sort()).toEqual(['disabled', 'expired', 'financial role', 'not yet published', 'widget off'])
  },
)

it("gives each person's reasons on the document's page", async () => {
  await visit((await open('exact')).sandbox, ADMIN, '/document-management/doc-expired')
  await see(/financial@pension.example\s*Pensioenfonds Waterlinie\s*No\s*Expired, Financial role/)
  await see(/0 of \d+ users can see it today/)
})
