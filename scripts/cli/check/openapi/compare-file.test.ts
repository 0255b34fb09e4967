import { writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { useFake } from '~fake/testing/harness'
import { formatReport, hasPassed } from '../report'
import { testFolder } from '../testing/hosts'
import { compareFile } from './compare-file'

const fake = useFake()

function compare(contents, others = {}) {
  const folder = testFolder()
  for (const [name, one] of Object.entries({ ...others, 'api.json': contents }))
    writeFileSync(folder.file(name), typeof one === 'string' ? one : JSON.stringify(one))
  return compareFile(folder.file('api.json'))
}

const replying = (schema) => ({ responses: { 200: { content: { 'application/json': { schema } } } } })

test("the contract's own document agrees with it, and nothing is said to work", async () => {
  const run = await compare(await fake.control.operations.call('getPortalOpenApi'))
  expect(run.findings.filter(({ verdict }) => verdict !== 'agrees on paper')).toEqual([])
  expect(formatReport(run)).toMatch(/\nPassed \(agrees on paper: (\d+)\)\. 0 of \1 calls not checked\.$/)
})

test("an API Gateway export's differences are named, and what would break comes first", async () => {
  const run = await compareFile(new URL('../testing/gateway-export.yaml', import.meta.url).pathname)
  const about = (name) => run.findings.find(({ endpoint }) => endpoint === name)
  expect(about('listDocuments').details.slice(0, 3)).toEqual([
    'header.X-Tenant: required, but the portal does not send it',
    'documents[].title: absent',
    "'documents[].title' is likely sent as 'documentTitle'. If so, mark it with sentAs('documentTitle', …)",
  ])
  expect(about('listDocuments').details).toEqual(
    expect.arrayContaining([
      'also: documents[].importance: is an object, not text',
      'also: documents[].state: has values that the portal does not know: APPROVED',
      'also: documents[].publicationDate: absent',
      'also: total: is text, not a whole number. The portal converts it where it can',
    ]),
  )
  expect(about('listDocuments').details.join()).not.toMatch(/documentId|isUrgent/)
  expect(about('listCategories').details.join()).toMatch(/is an object, not a list.*enveloped\('data', …\)/)
  expect(about('generateLinks').details[0]).toBe('body.uploadCount: required, but the portal does not send it')
  expect(about('getRequestTotal')).toMatchObject({ outcome: 'missing', verdict: 'would break' })
  expect(about('getRequestTotal').details[1]).toContain('v1/requests/document-request-total. If so, set pathOverrides')
  expect(about('removeSavedFiles').verdict).toBe('would have gaps')
  expect(about('getFileStatus').verdict).toBe('agrees on paper')
  for (const name of ['getAccessList', 'createDocument', 'listMyFunds']) expect(about(name).verdict).toBe('not known')
  expect(run.sections['only in the file']).toContain('GET /health')
  expect(formatReport(run)).toMatch(/^== would break ==\n.*start with \/staging/s)
  expect(formatReport(run)).not.toContain('OPTIONS')
  expect(hasPassed(run)).toBe(false)
})

test('a 3.1 file may leave out the base path, and refer to a file beside it', async () => {
  const paths = { '/notification': { post: replying({ $ref: 'shapes.yaml#/Settings' }) } }
  const flag = "{ type: [boolean, 'null'] }"
  const shapes = `Settings: { properties: { documentNotifications: ${flag}, instantUpdates: ${flag}, monthly: ${flag} } }`
  const { findings } = await compare({ openapi: '3.1.0', paths }, { 'shapes.yaml': shapes })
  expect(findings.find(({ endpoint }) => endpoint === 'getNotifications')).toMatchObject({
    verdict: 'would have gaps',
    details: [expect.stringContaining("sentAs('monthly', …)"), 'monthlyUpdates: absent'],
  })
})

test('a reference to an address is refused, and not fetched', async () => {
  const sandbox = await fake.sandbox()
  const $ref = `${sandbox.config.apiHost}/csp-accounts-api/v1/user-details`
  await expect(compare({ openapi: '3.1.0', paths: { '/a': { get: replying({ $ref }) } } })).rejects.toThrow(
    'Nothing is fetched',
  )
  expect(await sandbox.journal()).toEqual([])
})

test.each([
  [{ swagger: '2.0', paths: {} }, 'It is Swagger 2.0'],
  [{ openapi: '3.2.0', paths: {} }, 'It is OpenAPI 3.2.0, and only 3.0 and 3.1 are read.'],
  [{ info: { _postman_id: '1' }, item: [] }, 'It is not an OpenAPI document'],
  ['<html></html>', 'It is not an OpenAPI document'],
  ['{"openapi": "3.0.1", "paths": {', 'It is neither JSON nor YAML'],
  [{ openapi: '3.0.1', paths: [] }, 'It is not valid OpenAPI. paths:'],
  [{ openapi: '3.0.1', paths: { '/a': { get: replying({ $ref: '#/gone' }) } } }, 'A reference cannot be followed.'],
])('%j is refused', (contents, reason) => expect(compare(contents)).rejects.toThrow(`cannot be compared: ${reason}`))
