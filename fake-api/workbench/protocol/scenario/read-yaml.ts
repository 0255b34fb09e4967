// Reads YAML as its writer meant it, where that differs from what YAML says.
import {
  type Document,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  type Node,
  type Pair,
  parseDocument,
  Scalar,
  visit,
} from 'yaml'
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

/** What a few aliases can multiply a text to. */
const MAX_EXPANDED_LENGTH = 4 * 1024 ** 2

/** Text that was pasted from a page has no-break spaces where YAML needs plain ones: in the indent, and after a key. */
const STRUCTURE =
  /^[ \u00a0\u202f-]+|(?:(?<=^[ \u00a0\u202f-]{0,80})|[{,][ \u00a0]?)\w+[\u00a0\u202f]?:[ \u00a0\u202f]+/gm

/** Roughly the length of the text with each alias written out. One that refers to itself never ends. */
function expandedLength(document: Document): number {
  const anchors = new Map<string, number>()
  function lengthOf(node: unknown): number {
    if (isAlias(node)) return anchors.get(node.source) ?? 0
    if (isPair(node)) return lengthOf(node.key) + lengthOf(node.value)
    if (!isNode(node)) return 0
    if (node.anchor) anchors.set(node.anchor, Infinity)
    const items: unknown[] = isCollection(node) ? node.items : []
    const length = items.reduce<number>(
      (sum, item) => sum + lengthOf(item),
      isScalar(node) ? String(node.value).length + 1 : 1,
    )
    if (node.anchor) anchors.set(node.anchor, length)
    return length
  }
  return lengthOf(document.contents)
}

export const withPlainSpaces = (source: string): string =>
  source.replace(STRUCTURE, (part) => part.replace(/[\u00a0\u202f]/g, ' '))

export function readYaml(source: string): unknown {
  const document = parseDocument(withPlainSpaces(source), { merge: true })
  if (document.errors[0]) throw document.errors[0]
  if (expandedLength(document) > MAX_EXPANDED_LENGTH)
    throw new Error('With its aliases written out, the text would be longer than 4 MB')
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
  return document.toJS({ maxAliasCount: -1 })
}
