import { flushSync } from 'react-dom'
import { createStore, useStore } from './store'

const paper = window.matchMedia('print')
// A tool that makes PDFs may open the page as paper, and then no event follows.
const isPrinting = createStore(paper.matches)

// The browser lays out the paper as soon as these return, so React cannot wait for its next turn.
const setPrinting = (value: boolean): void => flushSync(() => isPrinting.set(value))
window.addEventListener('beforeprint', () => setPrinting(true))
window.addEventListener('afterprint', () => setPrinting(false))
paper.addEventListener('change', ({ matches }) => setPrinting(matches))

/** True while the page is drawn for paper. */
export const useIsPrinting = (): boolean => useStore(isPrinting)

/** Set by a table that has to fetch its other pages before the page is printed. */
export const fetchAndPrint = createStore<(() => void) | undefined>(undefined)

export function printPage(): void {
  const prepare = fetchAndPrint.get()
  if (prepare) prepare()
  else window.print()
}
