// Reads YAML as its writer meant it, where that differs from what YAML says.
import { isMap, isPair, isScalar, type Node, type Pair, parseDocument, Scalar, visit } from 'yaml'
import * as z from 'zod'
import { BUILDER_VALUES } from '../data'

/** Without quotes, YAML takes `{today+3}` for a map with one key. */
const PLACEHOLDER = /^((today|now)\s*([+-]\s*\d+)?|\w*code|mailPassword|n)$/i

const NUMBER_KEYS = [
  ...['size', 'advanceClock', 'nth', 'count', 'times', 'status'],
  ...Object.values(BUILDER_VALUES).flatMap(({ shape }) =>
    Object.entries<z.ZodOptional>(shape).flatMap(([key, field]) => (field.unwrap() instanceof z.ZodNumber ? key : [])),
  ),
]

/** A heading, a step's own value, or a change's value. A number column takes its number as text too. */
const TEXT_PLACE = /^(title|area|description|(steps|expect)\.\w+|(data|steps\.changeData)\.(values|set|where)\.\w+)$/

function isText(ancestors: readonly unknown[]): boolean {
  const keys = ancestors.filter(isPair).map(({ key }) => String(key))
  return TEXT_PLACE.test(keys.join('.')) && !NUMBER_KEYS.includes(keys.at(-1) ?? '')
}

function placeholderIn(node: Node): string | undefined {
  const [only, ...others]: Pair[] = isMap(node) && node.flow ? node.items : []
  const isAlone = only && others.length === 0 && only.value === null && isScalar(only.key)
  return isAlone && PLACEHOLDER.test(String(only.key)) ? `{${String(only.key)}}` : undefined
}

export function readYaml(source: string): unknown {
  const document = parseDocument(source)
  if (document.errors[0]) throw document.errors[0]
  visit(document, {
    Map(_key, node) {
      const placeholder = placeholderIn(node)
      return placeholder ? new Scalar(placeholder) : undefined
    },
    // As numbers, 012345, +31 and 1.50 would lose characters.
    Scalar(key, node, ancestors) {
      const losesCharacters = typeof node.value === 'number' && String(node.value) !== node.source
      if (key !== 'key' && losesCharacters && isText(ancestors)) node.value = node.source
    },
  })
  return document.toJS()
}
