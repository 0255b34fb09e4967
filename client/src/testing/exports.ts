import Papa from 'papaparse'
import { expect, vi } from 'vitest'
import { waitFor } from './pages'

/** The rows of the page's CSV export, by their headings. */
export async function exportedRows({ press }) {
  let blob
  URL.createObjectURL = (made) => ((blob = made), 'blob:export')
  URL.revokeObjectURL = () => {}
  vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(() => {})
  await press('Export', 'CSV file')
  await waitFor(() => expect(blob, 'the exported file').toBeDefined())
  return Papa.parse<Record<string, string>>(await blob.text(), { header: true, skipEmptyLines: true }).data
}
