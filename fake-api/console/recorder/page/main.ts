import type { RecorderSummary } from '~workbench/protocol/recorder'
import type { Step } from '~workbench/protocol/scenario/schema'
import { CONSOLE_TAB, element } from '../../badge/views'
import css from './bar.css?raw'
import { Gestures } from './gestures'
import { Outbox, type Tab } from './outbox'
import { listenForPointing, selectedSight } from './pointing'

// The badge loads this into the portal's page while its sandbox is being recorded.

/** Up to this width, the portal has other menus. */
const PHONE_WIDTH = 800

const host = document.createElement('workbench-recorder')
// React Aria then leaves it usable while a dialog is open, and takes no click on it for one outside the dialog.
host.dataset.reactAriaTopLayer = 'true'
const root = host.attachShadow({ mode: 'open' })
const isOurs = (event: Event): boolean =>
  event.target === host || (event.target instanceof Element && event.target.localName === 'workbench-badge')

function button(label: string, onclick: () => unknown, properties: Partial<HTMLButtonElement> = {}): HTMLButtonElement {
  // The page keeps its focus and its selection.
  const onmousedown = (event: Event): void => event.preventDefault()
  return element('button', { onclick, onmousedown, ...properties }, label)
}

/** Returns the function that tells it how the recording stands. */
export function record(tab: Tab): (summary: RecorderSummary | undefined) => void {
  const listening = new AbortController()
  const { signal } = listening
  const status = element('span', { role: 'status', className: 'on' }, 'Recording')
  const outline = element('div', { className: 'outline', hidden: true })
  let isPointing = false
  let steps = 0

  function show(summary: RecorderSummary | undefined): void {
    if (signal.aborted) return
    steps = summary?.steps ?? steps
    const count = `${steps} step${steps === 1 ? '' : 's'}`
    status.textContent = isPointing ? 'Click the text to expect' : `Recording: ${count}`
    if (summary?.isOn) return
    listening.abort()
    tab.onEnd?.()
    if (!summary) return host.remove()
    bar.replaceChildren(
      element('span', { role: 'status' }, `Recorded ${count}`),
      element('a', { href: tab.reviewUrl, target: CONSOLE_TAB }, 'Review and save'),
      button('Close', () => host.remove()),
    )
  }

  function setPointing(value: boolean): void {
    isPointing = value
    point.ariaPressed = String(value)
    outline.hidden = true
    show({ isOn: true, isClosed: false, steps })
  }

  function expect(step: Step): void {
    gestures.expect(step)
    setPointing(false)
  }

  function expectText(): void {
    const selected = selectedSight()
    getSelection()?.removeAllRanges()
    if (selected) expect(selected)
    else setPointing(!isPointing)
  }

  function outlineText(text: Element | undefined): void {
    outline.hidden = !text
    const { top = 0, left = 0, width = 0, height = 0 } = text?.getBoundingClientRect() ?? {}
    outline.style.cssText = `top: ${top}px; left: ${left}px; width: ${width}px; height: ${height}px`
  }

  function cancelPointing(event: KeyboardEvent): void {
    if (!isPointing || event.key !== 'Escape') return
    event.stopImmediatePropagation()
    setPointing(false)
  }

  function stop(): Promise<void> {
    gestures.flushValue()
    return outbox.stop()
  }

  const outbox = new Outbox(tab, show, signal)
  const gestures = new Gestures(outbox)
  const point = button('Expect a text', expectText, { ariaPressed: 'false', title: 'Or hold Alt and click it' })
  const move = button('⇅', () => bar.classList.toggle('top'), { ariaLabel: 'Move this bar', title: 'Move this bar' })
  const bar = element('section', { ariaLabel: 'Recorder' }, status, point, button('Stop', stop), move)

  // Ahead of the gestures, which get no event that pointing has used.
  addEventListener('keydown', cancelPointing, { capture: true, signal })
  const points = (event: Event): boolean => !isOurs(event) && (isPointing || (event as MouseEvent).altKey)
  listenForPointing({ points, onHover: outlineText, onPick: expect }, signal)
  gestures.listen(isOurs, signal)
  if (!tab.wasOpen && innerWidth <= PHONE_WIDTH)
    outbox.note('The window was narrow, so give the replay a viewport of a phone too.')
  root.replaceChildren(element('style', {}, css), outline, bar)
  document.body.append(host)
  return show
}
