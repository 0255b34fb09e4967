/** Starts a download without leaving the page. In a frame, a link that answers with an error cannot replace the portal. */
export function downloadFrom(url: string): void {
  const frame = Object.assign(document.createElement('iframe'), { src: url, hidden: true, title: 'Download' })
  document.body.append(frame)
  setTimeout(() => frame.remove(), 120_000)
}

export function saveBlob(blob: Blob, fileName: string): void {
  const url = URL.createObjectURL(blob)
  Object.assign(document.createElement('a'), { href: url, download: fileName }).click()
  setTimeout(() => URL.revokeObjectURL(url), 60_000)
}

/** False if the browser blocks it. */
export function openTab(url: string): boolean {
  // With `noopener`, a blocked tab could not be told from an open one.
  const tab = window.open(url)
  if (tab) tab.opener = null
  return tab !== null
}

/** The last part of a link's path. Browsers add the extension of a file's type to a name that has none. */
export function fileNameIn(url: string): string {
  const name = new URL(url).pathname.split('/').at(-1) ?? ''
  try {
    return decodeURIComponent(name)
  } catch {
    return name
  }
}
