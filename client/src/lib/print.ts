import { createContext, use, useEffect } from 'react'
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

/** True within the preview of a document, which looks on screen as it will on paper. */
export const PreviewContext = createContext(false)

/** True while this place is drawn for paper. */
export function useIsPrinting(): boolean {
  const isPreview = use(PreviewContext)
  return useStore(isPrinting) || isPreview
}

/** The foot of each sheet has this beside the page number. */
export function useRunningTitle(title: string): void {
  useEffect(() => {
    const { style } = document.documentElement
    style.setProperty('--running-title', `"${CSS.escape(title)}"`)
    return () => void style.removeProperty('--running-title')
  }, [title])
}

/** Set by a table that has to fetch its other pages before the page is printed. */
export const fetchAndPrint = createStore<(() => void) | undefined>(undefined)

export function printPage(): void {
  const prepare = fetchAndPrint.get()
  if (prepare) prepare()
  else window.print()
}
