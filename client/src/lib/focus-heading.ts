let focused: HTMLElement | undefined

/** Puts the keyboard and a screen reader at the top of the page. */
export function focusHeading(options?: FocusOptions): void {
  const heading = document.querySelector<HTMLElement>('main h1')
  if (!heading) return
  heading.tabIndex = -1
  heading.focus(options)
  focused = heading
}

/** For when the element that had the focus may be gone. */
export function recoverFocus(): void {
  if (document.activeElement === document.body) focusHeading({ preventScroll: true })
}

/** A page that has loaded replaces the heading that stood in for it, and takes over its focus. */
export function inheritHeadingFocus(): void {
  if (focused && !focused.isConnected) recoverFocus()
}
