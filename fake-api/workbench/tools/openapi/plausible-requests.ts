// For each endpoint, a request that succeeds on the seeded data: the OpenAPI document's examples, and where tests start.
import * as z from 'zod'
import type { api } from '~contract'
import { type Endpoint, type FullReplyOf, REQUEST_PARTS, type RequestPart } from '~contract/endpoint'
import type { UploadedFile } from '~contract/uploads'
import type { Db } from '~db/database'
import { personaId } from '~seeds/personas'
import type { JsonSchema } from '~workbench/protocol/openapi'

export const ADMIN = 'admin@assetmanager.example'
export const CLIENT = 'client@pension.example'
/** A picture will do wherever a file is wanted. It has the account's mandate code. */
export const UPLOAD_NAME = 'NLWAT001 Chart.png'
const ACCOUNT = 'acc-1001'
const PROSPECT = '001PROSPECT0000001'

type Caller = typeof ADMIN | typeof CLIENT
type Values = Record<string, unknown>
type Request = Partial<Record<RequestPart, Values>>

interface Facts extends Record<'document' | 'file' | 'template' | 'templateFile' | 'contact' | 'today', string> {
  /** A clean upload of each caller. */
  files: Record<Caller, UploadedFile>
  recipients: string[]
  fund?: { isin: string; subFundUPI: string }
}

/** The ids that good requests need, from a fresh database. `post` makes a call as the admin. */
export async function factsOf(
  db: Db,
  files: Facts['files'],
  post: (endpoint: 'createKycTemplate' | 'getWholesaleMasterlist', body: Values) => unknown,
): Promise<Facts> {
  const one = (query: string): string => db.$client.prepare(query).pluck().get() as string
  const body = { title: 'Template', descriptionWhatAndHow: 'Sign it.', files: [files[ADMIN]] }
  const template = (await post('createKycTemplate', body)) as FullReplyOf<typeof api.createKycTemplate>
  const masterlist = (await post('getWholesaleMasterlist', {})) as FullReplyOf<typeof api.getWholesaleMasterlist>
  const today = one('select seededOn from world')
  const document = one(`select documentId from document_recipients join documents on id = documentId
    where accountId = '${ACCOUNT}' and recipientsType = 'GENERAL' and type = 'DOCUMENT' and expirationDate is null
    and publicationDate < '${today}' order by id`)
  return {
    files,
    document,
    recipients: JSON.parse(
      one(`select json_group_array(accountId) from document_recipients where documentId = '${document}'`),
    ) as string[],
    file: one(`select fileId from documents where id = '${document}'`),
    template: template.documentId,
    templateFile: one(`select fileId from documents where id = '${template.documentId}'`),
    fund: masterlist.funds[0],
    contact: one(`select contactId from salesforce_relations where accountId = '${PROSPECT}'`),
    today,
  }
}

/** Clients make the calls that are open to members, and an admin all others. */
export function usualCaller({ name, access }: Endpoint): Caller {
  return access.kind === 'member' && name !== 'deleteDocuments' ? CLIENT : ADMIN
}

/** Good values for the fields whose schema does not give one, by field name. */
function valuesByField(facts: Facts, endpoint: Endpoint): Values {
  const file = facts.files[usualCaller(endpoint)]
  const [manager, user] = [personaId('manager@assetmanager.example'), personaId('financial@pension.example')]
  const accounts = [ACCOUNT, 'acc-1002']
  // prettier-ignore
  return {
    clientId: ACCOUNT, clientAccountId: ACCOUNT, portalAccountId: ACCOUNT, clientIds: accounts, clientIdsToUpdate: accounts,
    userId: user, removeUserIds: [user], relationshipManagerId: manager, dealCaptains: [manager], email: CLIENT, userName: CLIENT,
    id: endpoint.service === 'funds' ? facts.fund?.isin : facts.document,
    documentId: facts.document, documentIds: [facts.document], documentList: ['req-102', 'req-101'],
    categoryId: 'cat-legal', categoryIds: ['cat-legal', 'cat-reports'],
    file, files: [file], key: file.key, uploadKey: file.key, fileId: facts.file, fileIds: ['file-104'], requestFileId: facts.templateFile,
    isinsToUpdate: [facts.fund?.isin], subFundUPI: facts.fund?.subFundUPI,
    salesforceAccountId: PROSPECT, contactId: facts.contact, mandateCode: 'NLDUI001', country: 'NL',
    selectedTags: ['europe', 'climate'], content_type: 'insight', 'sys.id': 'insight-hedging', locale: 'en-GB',
  }
}

/** Where the smallest request that fits the schema is not one that succeeds. */
function specialCases(facts: Facts): Record<string, Request> {
  const at = (id: string): Request => ({ params: { id } })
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
export function plausibleRequests(endpoint: Endpoint, facts: Facts): Record<'good' | 'full', Request> {
  const known = valuesByField(facts, endpoint)

  function valueOf(schema: JsonSchema, field: string, withOptional: boolean): unknown {
    if (field in known) return known[field]
    const [variant] = schema.anyOf ?? schema.oneOf ?? []
    if (variant) return valueOf(variant, field, withOptional)
    if (schema.enum || 'const' in schema) return schema.const ?? schema.enum?.[0]
    if (schema.format === 'date') return facts.today
    if (schema.type === 'array') return [valueOf(schema.items as JsonSchema, '', withOptional)]
    if (schema.type === 'boolean') return true
    if (schema.type === 'string')
      return schema.pattern?.startsWith('^\\d{4}-') ? facts.today.slice(0, 7) : 'Annual review'
    if (schema.type !== 'object') return schema.default ?? Math.max(schema.minimum ?? 1, 1)
    const fields = Object.entries(schema.properties ?? {}).filter(
      ([name]) => withOptional || schema.required?.includes(name),
    )
    return Object.fromEntries(fields.map(([name, inner]) => [name, valueOf(inner as JsonSchema, name, withOptional)]))
  }

  const special = specialCases(facts)[endpoint.name] ?? {}
  const build = (withOptional: boolean): Request =>
    Object.fromEntries(
      REQUEST_PARTS.filter((part) => endpoint[part]).map((part) => {
        const schema = z.toJSONSchema(endpoint[part] as z.ZodType, { io: 'input', unrepresentable: 'any' })
        const accountField = ['clientAccountId', 'clientId'].find((name) => schema.properties?.[name])
        const namesAccount = accountField && usualCaller(endpoint) === CLIENT
        const values = {
          ...(valueOf(schema, '', withOptional) as Values),
          ...(namesAccount && { [accountField]: ACCOUNT }),
        }
        return [part, { ...values, ...special[part] }]
      }),
    )
  return { good: build(false), full: build(true) }
}
