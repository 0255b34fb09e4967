// How a file reaches storage and passes the scan, for the portal and for `check`.
import { ENCRYPTION_HEADER } from '~contract/uploads'

const SCAN_RECHECKS = 4
const SCAN_INTERVAL_MS = 2000

export const UPLOAD_HEADERS = {
  'Content-Type': 'application/octet-stream',
  [ENCRYPTION_HEADER.name]: ENCRYPTION_HEADER.value,
}

/** Asks for a scan's status until it has an outcome, or has had its time. */
export async function scanOutcome(
  readStatus: () => Promise<string>,
): Promise<'clean' | 'malware' | 'scanError' | 'scanTimeout'> {
  for (let check = 0; check <= SCAN_RECHECKS; check++) {
    if (check > 0) await new Promise((resolve) => setTimeout(resolve, SCAN_INTERVAL_MS))
    const status = await readStatus()
    if (status === 'SUCCESS') return 'clean'
    if (status === 'FAILED') return 'malware'
    if (status === 'API_ERROR') return 'scanError'
  }
  return 'scanTimeout'
}
