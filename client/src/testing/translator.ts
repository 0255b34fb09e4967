/**
 * Treats the page as a browser's translator does, from now on: it joins neighbouring texts and swaps each for a
 * `font` element. The words stay the same. It refers to nothing outside itself, so a browser test can send it to its page.
 */
export function startTranslator() {
  const swapped = []
  const translate = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_ELEMENT, ({ localName }) =>
      /^(font|select|textarea|style|script|svg)$/.test(localName) ? NodeFilter.FILTER_REJECT : NodeFilter.FILTER_ACCEPT,
    )
    for (let element = walker.nextNode(); element; element = walker.nextNode()) {
      const textsOf = () => [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE)
      const texts = textsOf()
      if (!texts.some(({ data }) => data.trim())) continue
      element.normalize()
      for (const text of textsOf()) {
        const font = Object.assign(document.createElement('font'), { textContent: text.data })
        element.insertBefore(font, text)
        element.removeChild(text)
        swapped.push(...texts.map((original) => ({ font, original, data: original.data })))
      }
    }
  }
  let timer
  const observer = new MutationObserver(() => {
    timer ??= setTimeout(() => {
      translate()
      timer = undefined
    })
  })
  translate()
  observer.observe(document.body, { subtree: true, childList: true, characterData: true })
  return {
    /** What is still shown, though the portal has written something else since. */
    staleTexts: () =>
      swapped.filter(({ font, original, data }) => font.isConnected && original.data !== data).map(({ data }) => data),
    stop() {
      observer.disconnect()
      clearTimeout(timer)
    },
  }
}
