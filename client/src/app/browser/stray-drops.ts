import { notify } from '~portal/lib/notices'

const isStrayFile = (event: DragEvent): boolean =>
  !event.defaultPrevented && (event.dataTransfer?.types.includes('Files') ?? false)

/** Left to the browser, a file that misses its drop zone is opened in place of the form. */
export function catchStrayDrops(): void {
  window.addEventListener('dragover', (event) => {
    if (isStrayFile(event)) event.preventDefault()
  })
  window.addEventListener('drop', (event) => {
    if (!isStrayFile(event)) return
    event.preventDefault()
    notify.info('The file was not added. To upload it, drop it in an upload box.')
  })
}
