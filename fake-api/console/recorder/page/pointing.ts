import type { Step } from '~workbench/protocol/scenario/schema'
import { sightOf, tidy } from './naming'

const MAX_TEXT = 160
const POINTER_EVENTS = ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click'] as const

const hasOwnText = ({ childNodes }: Element): boolean =>
  [...childNodes].some((node) => node instanceof Text && tidy(node.data))

/** The nearest element with words of its own. An icon stands for the text beside it. */
function textAt(target: EventTarget | null): Element | undefined {
  if (!(target instanceof Element)) return undefined
  if (hasOwnText(target)) return target
  const around = target.closest('svg')?.parentElement ?? target
  const inside = [around, ...around.querySelectorAll('*')].filter(hasOwnText)
  return inside.length === 1 ? inside[0] : undefined
}

/** A long text is cut at a word, since an expectation matches any part. */
function sight(element: Element, whole = tidy(element.textContent)): Step {
  return sightOf(element, whole.length > MAX_TEXT ? whole.slice(0, MAX_TEXT).replace(/ \S*$/, '') : whole)
}

/** The words that the user has selected, where they lie in one element. */
export function selectedSight(): Step | undefined {
  const selection = getSelection()
  const range = selection?.rangeCount ? selection.getRangeAt(0) : undefined
  const node = range?.commonAncestorContainer
  const element = node instanceof Element ? node : node?.parentElement
  const text = tidy(range?.toString() ?? '')
  return element && text ? sight(element, text) : undefined
}

interface Pointing {
  /** Whether this event points, rather than works the page. */
  points: (event: Event) => boolean
  onHover: (element: Element | undefined) => void
  onPick: (step: Step) => void
}

/** While the user points, the page gets none of the clicks. */
export function listenForPointing({ points, onHover, onPick }: Pointing, signal: AbortSignal): void {
  const options = { capture: true, signal }
  addEventListener('pointermove', (event) => onHover(points(event) ? textAt(event.target) : undefined), options)
  let picked: Step | undefined
  for (const type of POINTER_EVENTS) {
    const swallow = (event: Event): void => {
      if (!points(event)) return
      event.preventDefault()
      event.stopImmediatePropagation()
      const element = textAt(event.target)
      // A notice may be gone by the end of the click.
      if (type === 'pointerdown') picked = element && sight(element)
      if (type === 'click' && picked) onPick(picked)
    }
    addEventListener(type, swallow, options)
  }
}
