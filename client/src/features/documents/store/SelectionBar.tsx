import { Download } from 'lucide-react'
import type { ReactNode } from 'react'
import { type DocumentSummary, MAX_DOCUMENTS_PER_CALL } from '~contract/documents'
import { useAccount } from '~portal/domain/accounts/account'
import { useSelectionDownload } from '~portal/domain/documents/use-selection-download'
import { countOf } from '~portal/lib/format'
import { Button } from '~portal/ui/Button'
import { Row } from '~portal/ui/Layout'
import styles from '../Documents.module.css'

export function SelectionBar({ selected, onClear }: { selected: DocumentSummary[]; onClear: () => void }): ReactNode {
  const download = useSelectionDownload(useAccount().id)
  const isTooMany = selected.length > MAX_DOCUMENTS_PER_CALL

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
            onPress={() => download.run(selected)}
          >
            {selected.length > 1 ? 'Download as ZIP' : 'Download'}
          </Button>
        </Row>
      </Row>
    </div>
  )
}
