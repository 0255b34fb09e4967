import { useEffect, useState } from 'react'
import { flushSync } from 'react-dom'

/**
 * The page on which each part of a document starts, by the part's id. No browser has CSS's `target-counter`, but
 * Chromium reports the change to print once it has laid out the pages. Every part starts a page and the cover takes
 * one, so a part's offset is a whole number of covers. Where it is not, nothing is paginated and there are no numbers.
 */
function measure(parts: Element[]): Record<string, number> {
  const [top = 0, second = 0] = parts.map((part) => part.getBoundingClientRect().top)
  const pages = parts.map((part) => ({
    id: part.id,
    before: (part.getBoundingClientRect().top - top) / (second - top),
  }))
  const isPaginated = pages.every(({ before }) => Math.abs(before - Math.round(before)) < 0.02)
  return Object.fromEntries(isPaginated ? pages.map(({ id, before }) => [id, Math.round(before) + 1]) : [])
}

/** The parts are the children of `pack`, the cover first. There are numbers only during a print. */
export function usePageNumbers(pack: HTMLElement | null): Record<string, number> {
  const [numbers, setNumbers] = useState<Record<string, number>>({})
  useEffect(() => {
    if (!pack) return
    const paper = window.matchMedia('print')
    const update = (): void => flushSync(() => setNumbers(paper.matches ? measure([...pack.children]) : {}))
    paper.addEventListener('change', update)
    return () => paper.removeEventListener('change', update)
  }, [pack])
  return numbers
}
