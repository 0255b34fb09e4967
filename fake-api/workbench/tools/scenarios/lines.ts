import { isNode, LineCounter, parseDocument } from 'yaml'
import { withPlainSpaces } from '~workbench/protocol/scenario/read-yaml'

/** Gives the line on which a value of a YAML text starts, or else that of the nearest one around it. */
export function linesOf(source: string): (path: readonly PropertyKey[]) => number {
  const lineCounter = new LineCounter()
  const document = parseDocument(withPlainSpaces(source), { lineCounter })
  return function lineOf(path): number {
    const node = document.getIn(path, true)
    if (isNode(node) && node.range) return lineCounter.linePos(node.range[0]).line
    return path.length > 0 ? lineOf(path.slice(0, -1)) : 1
  }
}
