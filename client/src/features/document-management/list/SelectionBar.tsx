import { Download, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { type DocumentSummary, MAX_DOCUMENTS_PER_CALL } from '~contract/documents'
import { useSelectionDownload } from '~portal/domain/documents/use-selection-download'
import { useKeptState } from '~portal/lib/kept-input'
import { Button } from '~portal/ui/Button'
import { Muted, Row } from '~portal/ui/Layout'
import { DeleteDialog } from '../DeleteDialog'
import styles from '../DocumentManagement.module.css'

interface SelectionBarProps {
  selected: DocumentSummary[]
  onClear: () => void
  /** Left out for those who may not delete. */
  onDelete?: () => unknown
  isDeleting: boolean
  /** What can be done without a selection. */
  children: ReactNode
}

export function SelectionBar({ selected, onClear, onDelete, isDeleting, children }: SelectionBarProps): ReactNode {
  const download = useSelectionDownload()
  const [isAsking, setAsking] = useKeptState('delete dialog', false)
  const isTooMany = selected.length > MAX_DOCUMENTS_PER_CALL
  const isDisabled = selected.length === 0 || isTooMany
  return (
    <div className={styles.selectionBar} data-active={selected.length > 0}>
      <Row>
        <span role="status">
          {selected.length > 0 ? (
            <strong>{selected.length} selected</strong>
          ) : (
            <Muted small>Select up to {MAX_DOCUMENTS_PER_CALL} documents</Muted>
          )}
          {isTooMany && `: at most ${MAX_DOCUMENTS_PER_CALL} at a time`}
        </span>
        {selected.length > 0 && (
          <Button variant="quiet" onPress={onClear}>
            Clear selection
          </Button>
        )}
      </Row>
      <Row>
        <Button
          icon={Download}
          isDisabled={isDisabled}
          isPending={download.isPending}
          onPress={() => download.run(selected)}
        >
          Download
        </Button>
        {onDelete && (
          <Button icon={Trash2} isDisabled={isDisabled} isPending={isDeleting} onPress={() => setAsking(true)}>
            Delete
          </Button>
        )}
        {children}
      </Row>
      {isAsking && (
        <DeleteDialog
          documents={selected}
          onClose={() => setAsking(false)}
          onConfirm={() => {
            setAsking(false)
            onDelete?.()
          }}
        />
      )}
    </div>
  )
}
