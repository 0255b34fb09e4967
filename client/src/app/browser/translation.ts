// A browser that translates a page swaps its text nodes for nodes of its own. React still refers to the old ones, so
// its updates go unseen, and removing one throws. So an element gets its own children back just before React changes
// them. The browser then translates the result, as it does any new text.

/** The children of each translated element as React left them, with their text. */
const originals = new WeakMap<Node, Map<Node, string | null>>()
/** The element from which each text node was taken. */
const homes = new WeakMap<Node, Node>()
let isPatched = false

/** React marks each node that it makes and keeps track of. */
const isReacts = (node: Node): boolean => Object.keys(node).some((key) => key.startsWith('__reactFiber$'))

function isSwap(changes: MutationRecord[]): boolean {
  return (
    changes.some(({ removedNodes }) =>
      [...removedNodes].some((node) => node.nodeType === node.TEXT_NODE && isReacts(node)),
    ) && changes.some(({ addedNodes }) => [...addedNodes].some((node) => !isReacts(node)))
  )
}

function childrenBefore(parent: Node, changes: MutationRecord[]): Node[] {
  return changes.reduceRight(
    (children, { addedNodes, removedNodes, previousSibling }) => {
      const kept = children.filter((child) => ![...addedNodes].includes(child))
      kept.splice(previousSibling ? kept.indexOf(previousSibling) + 1 : 0, 0, ...removedNodes)
      return kept
    },
    [...parent.childNodes] as Node[],
  )
}

function noteSwaps(records: MutationRecord[]): void {
  const changesTo = new Map<Node, MutationRecord[]>()
  for (const record of records) {
    if (!changesTo.has(record.target)) changesTo.set(record.target, [])
    changesTo.get(record.target)?.push(record)
  }
  // A translator joins neighbouring texts before it swaps them.
  const textBefore = (node: Node): string | null => changesTo.get(node)?.[0]?.oldValue ?? node.nodeValue
  for (const [parent, changes] of changesTo) {
    if (originals.has(parent) || !isSwap(changes)) continue
    if (!isPatched) patchNodes()
    const children = childrenBefore(parent, changes)
    originals.set(parent, new Map(children.map((child) => [child, textBefore(child)])))
    for (const child of children) homes.set(child, parent)
  }
}

function restore(parent: Node | undefined): void {
  const children = parent && originals.get(parent)
  if (!children) return
  originals.delete(parent)
  for (const child of [...parent.childNodes]) if (!children.has(child)) child.remove()
  let next: Node | null = parent.firstChild
  for (const [child, text] of children) {
    // What is in its place stays there, and so keeps the focus.
    if (child === next) next = next.nextSibling
    else parent.insertBefore(child, next)
    child.nodeValue = text
  }
}

/** A text that was taken in a way that went unnoticed is put back too. Its place may be wrong, but nothing throws. */
function restoreFor(parent: Node, child: unknown): void {
  restore(parent)
  if (child instanceof Text && !child.parentNode) parent.appendChild(child)
}

type Change = (this: Node, ...values: unknown[]) => unknown

function before(member: keyof Node, prepare: (node: Node, ...values: unknown[]) => void): void {
  const descriptor = Object.getOwnPropertyDescriptor(Node.prototype, member) as Record<string, Change>
  const kind = descriptor.set ? 'set' : 'value'
  const change = descriptor[kind] as Change
  Object.defineProperty(Node.prototype, member, {
    [kind](this: Node, ...values: unknown[]) {
      prepare(this, ...values)
      return change.apply(this, values)
    },
  })
}

function patchNodes(): void {
  isPatched = true
  before('appendChild', restore)
  before('textContent', restore)
  before('removeChild', restoreFor)
  before('insertBefore', (parent, _, next) => restoreFor(parent, next))
  before('nodeValue', (text) => restore(homes.get(text)))
}

/** It only watches until the first swap, so a page that nobody translates keeps the browser's own `Node`. */
export function surviveTranslation(): void {
  new MutationObserver(noteSwaps).observe(document.body, {
    subtree: true,
    childList: true,
    characterDataOldValue: true,
  })
}
