import type { ReactNode } from 'react'
import { Muted } from '~portal/ui/Layout'
import type { JsonSchema } from '~workbench/protocol/openapi'
import styles from '../parts.module.css'

const variants = (schema: JsonSchema): JsonSchema[] => schema.anyOf ?? schema.oneOf ?? schema.allOf ?? []
const asSchema = (value: unknown): JsonSchema | undefined =>
  value && typeof value === 'object' && !Array.isArray(value) ? (value as JsonSchema) : undefined
const inner = (schema: JsonSchema): JsonSchema | undefined =>
  asSchema(schema.items) ?? (schema.properties ? undefined : asSchema(schema.additionalProperties))

function typeName(schema: JsonSchema): string {
  const values = schema.enum ?? (schema.const === undefined ? undefined : [schema.const])
  if (values) return values.map((value) => JSON.stringify(value)).join(' | ')
  if (variants(schema).length > 0)
    return [...new Set(variants(schema).map(typeName))].join(schema.allOf ? ' and ' : ' or ')
  const element = inner(schema)
  return element
    ? `${schema.type === 'array' ? 'list' : 'map'} of ${typeName(element)}`
    : [schema.format ?? schema.type ?? 'any'].flat().join(' or ')
}

function bounds({ minimum, maximum, maxLength, maxItems, default: initial }: JsonSchema): string[] {
  const named = { from: minimum, 'up to': maximum, 'length up to': maxLength ?? maxItems, default: initial }
  return Object.entries(named).flatMap(([name, value]) =>
    value === undefined ? [] : `${name} ${JSON.stringify(value)}`,
  )
}

function Fields({ schema }: { schema: JsonSchema }): ReactNode {
  const { properties, required = [] } = schema
  if (!properties)
    return [...variants(schema), inner(schema)].map((part, index) => part && <Fields key={index} schema={part} />)
  return (
    <ul className={styles.fields}>
      {Object.entries(properties).map(([name, property]) => (
        <li key={name}>
          <code>
            <strong>{name}</strong>
          </code>{' '}
          <Shape schema={asSchema(property) ?? {}} optional={!required.includes(name)} />
        </li>
      ))}
    </ul>
  )
}

/** A JSON Schema as a tree of fields. */
export function Shape({ schema, optional }: { schema: JsonSchema; optional?: boolean }): ReactNode {
  return (
    <>
      <Muted small>{[typeName(schema), ...(optional ? ['optional'] : []), ...bounds(schema)].join(', ')}</Muted>
      {schema.description && <Muted small> — {schema.description.replaceAll('`', '')}</Muted>}
      <Fields schema={schema} />
    </>
  )
}
