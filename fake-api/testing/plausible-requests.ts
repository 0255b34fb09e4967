import * as z from 'zod'
import { api } from '~contract'
import { REQUEST_PARTS } from '~contract/endpoint'
import { fromWire, toWire } from '~contract/wire'
import { personaId } from '~seeds/personas'
import { samplePng } from '~seeds/samples/png'

export const ADMIN = 'admin@assetmanager.example'
export const CLIENT = 'client@pension.example'
const ACCOUNT = 'acc-1001'
const PROSPECT = '001PROSPECT0000001'

/** The ids that good requests need, from a fresh sandbox. */
export async function gatherFacts(sandbox) {
  const [admin, client] = [await sandbox.as(ADMIN), await sandbox.as(CLIENT)]
  const one = (query) => sandbox.db().$client.prepare(query).pluck().get()
  const uploadAs = async (caller) => {
    const { key, name } = await caller.upload('NLWAT001 Chart.png', samplePng(8, 8))
    return { key, name }
  }
  const files = { [ADMIN]: await uploadAs(admin), [CLIENT]: await uploadAs(client) }
  const post = async (endpoint, body) =>
    fromWire(endpoint.reply, (await admin.post(endpoint.path).send(toWire(endpoint.body, body)).expect(200)).body)
  const template = await post(api.createKycTemplate, {
    title: 'Template',
    descriptionWhatAndHow: 'Sign it.',
    files: [files[ADMIN]],
  })
  const masterlist = await post(api.getWholesaleMasterlist, {})
  const document = one(`select documentId from document_recipients join documents on id = documentId
    where accountId = '${ACCOUNT}' and recipientsType = 'GENERAL' and type = 'DOCUMENT' and expirationDate is null
    and publicationDate < date() order by id`)
  return {
    files,
    document,
    recipients: JSON.parse(
      one(`select json_group_array(accountId) from document_recipients where documentId = '${document}'`),
    ),
    file: one(`select fileId from documents where id = '${document}'`),
    template: template.documentId,
    templateFile: one(`select fileId from documents where id = '${template.documentId}'`),
    fund: masterlist.funds[0],
    contact: one(`select contactId from salesforce_relations where accountId = '${PROSPECT}'`),
    today: one('select date()'),
  }
}

/** Clients make the calls that are open to members, and an admin all others. */
export function usualCaller({ name, access }) {
  return access.kind === 'member' && name !== 'deleteDocuments' ? CLIENT : ADMIN
}

/** Good values for the fields whose schema does not give one, by field name. */
function valuesByField(facts, endpoint) {
  const file = facts.files[usualCaller(endpoint)]
  const [manager, user] = [personaId('manager@assetmanager.example'), personaId('financial@pension.example')]
  const accounts = [ACCOUNT, 'acc-1002']
  // prettier-ignore
  return {
    clientId: ACCOUNT, clientAccountId: ACCOUNT, portalAccountId: ACCOUNT, clientIds: accounts, clientIdsToUpdate: accounts,
    userId: user, removeUserIds: [user], relationshipManagerId: manager, dealCaptains: [manager], email: CLIENT, userName: CLIENT,
    id: endpoint.service === 'funds' ? facts.fund.isin : facts.document,
    documentId: facts.document, documentIds: [facts.document], documentList: ['req-102', 'req-101'],
    categoryId: 'cat-legal', categoryIds: ['cat-legal', 'cat-reports'],
    file, files: [file], key: file.key, uploadKey: file.key, fileId: facts.file, fileIds: ['file-104'], requestFileId: facts.templateFile,
    isinsToUpdate: [facts.fund.isin], subFundUPI: facts.fund.subFundUPI,
    salesforceAccountId: PROSPECT, contactId: facts.contact, mandateCode: 'NLDUI001', country: 'NL',
    selectedTags: ['europe', 'climate'], content_type: 'insight', 'sys.id': 'insight-hedging', locale: 'en-GB',
  }
}

/** Where the smallest request that fits the schema is not one that succeeds. */
function specialCases(facts) {
  const at = (id) => ({ params: { id } })
  const withFile = { files: [facts.files[CLIENT]] }
  const request = { title: 'Signatory list', descriptionWhatAndHow: 'Sign it.' }
  return {
    submitDocument: { ...at('req-101'), body: withFile },
    createSubmission: { body: withFile },
    removeSavedFiles: at('req-104'),
    requestRevision: at('req-105'),
    updateRequest: at('req-101'),
    updateDocumentCategories: { body: { clientIdsToUpdate: facts.recipients } },
    updateKycTemplate: at(facts.template),
    createDocument: { body: { clientIds: [ACCOUNT, 'acc-1002'] } },
    createBulkRequest: { body: { requests: [request, { ...request, title: 'Tax form' }] } },
    createAccount: { body: { users: [{ contactId: facts.contact, externalRole: 'General' }] } },
    listSalesforceContacts: { body: { salesforceAccountId: PROSPECT } },
    resendInvitation: { body: { userId: personaId('new@pension.example') } },
    updateWidget: { body: { enabled: false } },
    updateWidgetByCode: { body: { enabled: false } },
  }
}

/**
 * Two requests for an endpoint: `good`, which succeeds, and `full`, which has every optional field as well.
 * Both come from the contract's schemas, so a new endpoint needs an entry above only if `good` is refused.
 */
export function plausibleRequests(endpoint, facts) {
  const known = valuesByField(facts, endpoint)

  function valueOf(schema, field, withOptional) {
    if (field in known) return known[field]
    if (schema.anyOf || schema.oneOf) return valueOf((schema.anyOf ?? schema.oneOf)[0], field, withOptional)
    if (schema.enum || 'const' in schema) return schema.const ?? schema.enum[0]
    if (schema.format === 'date') return facts.today
    if (schema.type === 'array') return [valueOf(schema.items, '', withOptional)]
    if (schema.type === 'boolean') return true
    if (schema.type === 'string')
      return schema.pattern?.startsWith('^\\d{4}-') ? facts.today.slice(0, 7) : 'Annual review'
    if (schema.type !== 'object') return schema.default ?? Math.max(schema.minimum ?? 1, 1)
    const wanted = ([name]) => withOptional || schema.required?.includes(name)
    const fields = Object.entries(schema.properties ?? {}).filter(wanted)
    return Object.fromEntries(fields.map(([name, inner]) => [name, valueOf(inner, name, withOptional)]))
  }

  const special = specialCases(facts)[endpoint.name] ?? {}
  const build = (withOptional) =>
    Object.fromEntries(
      REQUEST_PARTS.filter((part) => endpoint[part]).map((part) => {
        const schema = z.toJSONSchema(endpoint[part], { io: 'input', unrepresentable: 'any' })
        const accountField = ['clientAccountId', 'clientId'].find((name) => schema.properties?.[name])
        const namesAccount = accountField && usualCaller(endpoint) === CLIENT
        const values = { ...valueOf(schema, '', withOptional), ...(namesAccount && { [accountField]: ACCOUNT }) }
        return [part, { ...values, ...special[part] }]
      }),
    )
  return { good: build(false), full: build(true) }
}
