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
