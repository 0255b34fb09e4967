export const BROWSER_ADVICE = {
  outdated: 'Your browser is out of date, so parts of this portal may not work. Please update it.',
  blocked:
    'Your browser blocks site data, so reloading this page signs you out and single sign-on cannot work. Allow cookies and site data for this site.',
}

/** Noted before anything is filled in. */
const hasRecentScript = 'timeout' in AbortSignal && 'toSorted' in Array.prototype

/** Asks for the newest features that the portal uses, rather than trusting a browser's name and version. */
export const isOutdatedBrowser = (): boolean =>
  !hasRecentScript || !CSS.supports('selector(:has(a))') || !CSS.supports('color', 'color-mix(in srgb, red, blue)')

let isBlocked = false

export const blocksSiteData = (): boolean => isBlocked

export function memoryStorage(): Storage {
  const items = new Map<string, string>()
  return {
    get length() {
      return items.size
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
    clear: () => items.clear(),
  }
}

/** Where site data is blocked, even naming a storage throws. What is stored then lasts as long as the page. */
export function standInForBlockedStorage(): void {
  for (const name of ['localStorage', 'sessionStorage'] as const) {
    try {
      window[name].setItem('client-portal.probe', '')
      window[name].removeItem('client-portal.probe')
    } catch {
      isBlocked = true
      Object.defineProperty(window, name, { value: memoryStorage(), configurable: true })
    }
  }
}
