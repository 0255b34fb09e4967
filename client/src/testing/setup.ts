import '@testing-library/jest-dom/vitest'
import { configure } from '@testing-library/dom'

configure({
  // Longer than the 8 s that a malware scan may take.
  asyncUtilTimeout: 15_000,
  // Style sheets are not loaded, and asking jsdom what is visible takes most of a query's time.
  defaultHidden: true,
  // Printing the page at each failed attempt of a wait is as slow as the query itself.
  getElementError: (message) => new Error(message),
})

// What jsdom lacks, having no layout.
CSS.supports = () => true
window.scrollTo = () => {}
Element.prototype.scrollTo = () => {}
Element.prototype.scrollIntoView = () => {}
window.matchMedia = (media) => Object.assign(new EventTarget(), { media, matches: false })
window.ResizeObserver = class {
  observe() {}
  unobserve() {}
  disconnect() {}
}
window.IntersectionObserver = window.ResizeObserver

// jsdom also lacks `inert`, which keeps the focus out of the page behind a menu or a dialog. Without it, a page that
// arrives late focuses its heading, and that closes the menu. This file runs again for each test file of a process.
if (!('inert' in HTMLElement.prototype)) {
  Object.defineProperty(HTMLElement.prototype, 'inert', {
    get() {
      return this.hasAttribute('inert')
    },
    set(isInert) {
      this.toggleAttribute('inert', isInert)
    },
  })
  const { focus } = HTMLElement.prototype
  HTMLElement.prototype.focus = function (options) {
    if (!this.closest('[inert]')) focus.call(this, options)
  }
}
