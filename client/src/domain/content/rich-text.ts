import { isObject } from '~contract/marks'

const INLINE_NODES = /^text$|hyperlink$|-inline$/

/** Contentful's rich text is a tree of nodes. Its words are kept, with an empty line between paragraphs. */
export function plainText(node: unknown): string {
  if (!isObject(node)) return ''
  if (typeof node.value === 'string') return node.value
  const children = Array.isArray(node.content) ? node.content.filter(isObject) : []
  const isParagraph = children.some(({ nodeType }) => INLINE_NODES.test(String(nodeType)))
  const words = children.map(plainText).filter(Boolean)
  return words.join(isParagraph ? '' : '\n\n')
}
