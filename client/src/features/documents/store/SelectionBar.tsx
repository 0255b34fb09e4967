import { Download } from 'lucide-react'
import type { ReactNode } from 'react'
import { type DocumentSummary, MAX_DOCUMENTS_PER_CALL } from '../../../../contract/documents'
import { useAccount } from '../../../domain/accounts/account'
import { useDocumentDownload } from '../../../domain/documents/use-download'
import { countOf } from '../../../lib/format'
import { MESSAGES } from '../../../lib/messages'
import { notify } from '../../../lib/notices'
import { Button } from '../../../ui/Button'
import { Row } from '../../../ui/Layout'
import styles from '../Documents.module.css'

export function SelectionBar({ selected, onClear }: { selected: DocumentSummary[]; onClear: () => void }): ReactNode {
  const download = useDocumentDownload(useAccount().id)
  const isTooMany = selected.length > MAX_DOCUMENTS_PER_CALL

  function start(): void {
    // The server leaves them out of the ZIP without a word.
    if (selected.some(({ state }) => state && state !== 'CLIENT_SUBMITTED'))
      notify.info(MESSAGES.onlySubmittedDownloads)
    void download.run(selected.map(({ documentId }) => documentId))
  }

  return (
    <div className={styles.selection}>
      <Row justify="space-between">
        <span role="status">
          {countOf(selected.length, 'document')} selected
          {isTooMany && `. Download at most ${MAX_DOCUMENTS_PER_CALL} at a time.`}
        </span>
        <Row>
          <Button variant="quiet" onPress={onClear}>
            Clear selection
          </Button>
          <Button
            variant="primary"
            icon={Download}
            isPending={download.isPending}
            isDisabled={isTooMany}
            onPress={start}
          >
            {selected.length > 1 ? 'Download as ZIP' : 'Download'}
          </Button>
        </Row>
      </Row>
    </div>
  )
}
