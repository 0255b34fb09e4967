import Ajv from 'ajv/dist/2020'
import { beforeAll, expect, test } from 'vitest'
import { endpoints } from '~contract'
import { GLOSSARIES } from '~contract/descriptions'
import { template } from '~workbench/sandboxes/templates'
import { openApiDocument } from './document'

let document, operations
beforeAll(async () => {
  document = JSON.parse(JSON.stringify(await openApiDocument('http://fake.example', await template('demo', 1))))
  operations = Object.values(document.paths).flatMap(Object.values)
})

/** Every field within a schema, with the names around it. */
function fieldsIn(schema, around) {
  const parts = [...(schema.anyOf ?? []), schema.items, schema.additionalProperties].filter(Boolean)
  return [
    ...parts.flatMap((part) => fieldsIn(part, around)),
    ...Object.entries(schema.properties ?? {}).flatMap(([name, field]) => [
      { name, around, field },
      ...fieldsIn(field, [name, ...around]),
    ]),
  ]
}

const replyFields = (name) => fieldsIn(document.components.schemas[`${name}Reply`], [name])

test('units and essentials come from the marks, and meanings from the glossary', () => {
  const field = (endpoint, name) => replyFields(endpoint).find((one) => one.name === name).field
  expect(field('getCoverageRatio', 'assets')).toEqual({
    type: 'integer',
    description: 'In minor units of `currency`: 12345 is 123.45 euros.',
    'x-unit': 'minor units of currency',
  })
  expect(field('getAssetMix', 'price')['x-unit']).toBe('minor units of priceCurrency')
  expect(field('getCoverageRatio', 'policyRatio').description).toMatch(/last twelve month-ends.*0\.042 is 4\.2%/)
  expect(field('getFundDetails', 'trackingError')['x-unit']).toBe('fraction')
  expect(field('getAssetMix', 'amount').description).toMatch(/^The cash still to be received/)
  expect(field('listTransactions', 'amount').description).toMatch(/^The effect on cash/)
  const essentials = replyFields('listMyFunds').filter(({ field }) => field['x-essential'])
  expect(essentials.map(({ name }) => name)).toEqual(['data', 'isin', 'fundName'])
})

test('every figure of a reply has a unit or a description: add one in client/contract/descriptions', () => {
  const isFigure = ({ field }) => [field, ...(field.anyOf ?? [])].some(({ type }) => /integer|number/.test(type))
  const figures = endpoints.flatMap(({ name }) => replyFields(name)).filter(isFigure)
  expect(figures.length).toBeGreaterThan(200)
  expect(figures.filter(({ field }) => !field.description).map(({ name, around }) => [name, ...around])).toEqual([])
})

test('every description is of a field that the contract has', () => {
  const used = new Set(
    operations.flatMap(({ operationId, tags: [service], parameters }) => {
      const body = document.components.schemas[`${operationId}Body`] ?? {}
      return [
        ...replyFields(operationId),
        ...fieldsIn(body, [operationId]),
        ...parameters.map(({ name }) => ({ name, around: [operationId] })),
      ]
        .flatMap(({ name, around }) => [name, ...around.map((within) => `${within}.${name}`)])
        .flatMap((key) => [`${service} ${key}`, `everywhere ${key}`])
    }),
  )
  const keys = Object.entries(GLOSSARIES).flatMap(([service, all]) =>
    Object.keys(all).map((key) => `${service} ${key}`),
  )
  expect(keys.filter((key) => !used.has(key))).toEqual([])
})

test('every call has seeded examples that fit its schemas, and the errors that the portal acts on', () => {
  const ajv = new Ajv({ strict: false, validateFormats: false, code: { optimize: false } })
  expect(operations).toHaveLength(endpoints.length)
  for (const { operationId, requestBody, responses } of operations)
    for (const { content } of [requestBody, responses[200]].filter(Boolean)) {
      const { schema, example } = content['application/json']
      ajv.validate(document.components.schemas[schema.$ref.split('/').at(-1)], example)
      expect(ajv.errors, operationId).toBeNull()
    }
  const { responses } = operations.find(({ operationId }) => operationId === 'getOnboardingTransition')
  expect(Object.keys(responses)).toEqual(['200', '400', '401', '403', '404', 'default'])
  expect(responses[200].content['application/json'].example.type).toBe('transition')
})
