import { CONFIG_PATH, OPEN_PATH, TAB_SANDBOX_KEY } from '~workbench/protocol/badge'

// All sandboxes share the portal's origin and addresses, so the tab itself has to remember which one it is in.

const { cookie = '', forNewTab = '' } = document.currentScript?.dataset ?? {}

/** A browser that blocks site data throws at any use of its storage. */
function unlessBlocked<Value>(access: () => Value): Value | undefined {
  try {
    return access()
  } catch {
    return undefined
  }
}

/** Fixed for as long as this page lives. The badge shows it, and the portal is configured by it. */
export const sandboxId =
  (history.state as Record<string, string> | null)?.[TAB_SANDBOX_KEY] ??
  unlessBlocked(() => sessionStorage.getItem(TAB_SANDBOX_KEY)) ??
  forNewTab

/** The storage is for the tab's next page, and the cookie for a new tab in which an address is typed. */
function remember(): void {
  unlessBlocked(() => sessionStorage.setItem(TAB_SANDBOX_KEY, sandboxId))
  document.cookie = `${cookie}=${sandboxId}; path=/; samesite=lax`
}

/** Back, a reload and a restored session then return to the sandbox of that page, whatever the tab opened since. */
function markHistory(): void {
  for (const method of ['pushState', 'replaceState'] as const) {
    const change = history[method].bind(history)
    history[method] = (state: object | null, ...rest) => change({ ...state, [TAB_SANDBOX_KEY]: sandboxId }, ...rest)
  }
  history.replaceState(history.state, '')
}

function askForOwnConfig(isReady: Promise<void>): void {
  const send = window.fetch.bind(window)
  window.fetch = (resource, options) =>
    resource === CONFIG_PATH
      ? send(`${CONFIG_PATH}?sandbox=${sandboxId}`, options).finally(() => isReady)
      : send(resource, options)
}

/** An address of the portal, as one that leads any tab into this sandbox. Other addresses stay as they are. */
function inSandbox(address: string | URL): string | URL {
  const { protocol, host, pathname, search, hash } = new URL(address, location.href)
  if (protocol !== location.protocol || host !== location.host || pathname.startsWith(OPEN_PATH)) return address
  return `${OPEN_PATH}/${sandboxId}?to=${encodeURIComponent(pathname + search + hash)}`
}

/** A new tab inherits nothing, so the link names the sandbox for the moment in which the browser reads it. */
function lendSandboxToLink(event: MouseEvent): void {
  const link = event.composedPath().find((node) => node instanceof HTMLAnchorElement)
  const href = link?.getAttribute('href')
  if (!link || !href || link.hasAttribute('download')) return
  const staysInTab = event.type === 'click' && !(event.ctrlKey || event.metaKey || event.shiftKey || link.target)
  const lent = String(inSandbox(href))
  if (staysInTab || lent === href) return
  link.setAttribute('href', lent)
  if (event instanceof DragEvent)
    for (const type of ['text/uri-list', 'text/plain']) event.dataTransfer?.setData(type, link.href)
  setTimeout(() => link.getAttribute('href') === lent && link.setAttribute('href', href))
}

function leadNewTabs(): void {
  for (const type of ['click', 'auxclick', 'contextmenu', 'dragstart'] as const)
    addEventListener(type, lendSandboxToLink, { capture: true })
  const open = window.open.bind(window)
  window.open = (address, ...rest) => open(address && inSandbox(address), ...rest)
}

/** The portal gets its configuration, and so starts, once `isReady`. */
export function stayInSandbox(isReady: Promise<void>): void {
  remember()
  for (const type of ['focus', 'pageshow']) addEventListener(type, remember)
  markHistory()
  askForOwnConfig(isReady)
  leadNewTabs()
}
