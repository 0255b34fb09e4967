import { ArrowDown, ArrowUp, GripVertical } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { DropIndicator, GridList, GridListItem, useDragAndDrop } from 'react-aria-components'
import type { DocumentSummary } from '~contract/documents'
import { IconButton } from '~portal/ui/Button'
import { usePage } from '~portal/ui/table/PagedTable'
import { PAGE_SIZE } from '~portal/ui/table/Pagination'
import styles from '../requests/Requests.module.css'
import { RequestText } from '../requests/RequestText'
import { useRequestOrder } from './use-request-order'

/** Rows can be dragged by pointer or keyboard. The arrows are for those who can do neither. */
export default function SortableRequests({ requests }: { requests: DocumentSummary[] }): ReactNode {
  const [ordered, reorder] = useRequestOrder(requests)
  const [announcement, setAnnouncement] = useState('')
  const [page, setPage] = useState(1)
  const { shown, offset, pagination } = usePage(ordered, { page, onPage: setPage })
  const without = (moved: DocumentSummary): DocumentSummary[] => ordered.filter((request) => request !== moved)

  function move(moved: DocumentSummary, index: number): void {
    const others = without(moved)
    reorder([...others.slice(0, index), moved, ...others.slice(index)], moved)
    setPage(Math.floor(index / PAGE_SIZE) + 1)
    setAnnouncement(`${moved.title} is now number ${index + 1} of ${ordered.length}`)
  }

  const { dragAndDropHooks } = useDragAndDrop({
    getItems: (keys) =>
      ordered.filter(({ documentId }) => keys.has(documentId)).map(({ title }) => ({ 'text/plain': title })),
    onReorder({ keys, target }) {
      const moved = ordered.find(({ documentId }) => keys.has(documentId))
      if (!moved || moved.documentId === target.key) return
      const index = without(moved).findIndex(({ documentId }) => documentId === target.key)
      move(moved, target.dropPosition === 'after' ? index + 1 : index)
    },
    renderDropIndicator: (target) => <DropIndicator target={target} className={styles.dropLine} />,
  })

  return (
    <>
      <GridList aria-label="Requested documents, in the client's order" dragAndDropHooks={dragAndDropHooks}>
        {shown.map((request, index) => (
          <GridListItem
            key={request.documentId}
            id={request.documentId}
            textValue={request.title}
            className={styles.row}
          >
            <IconButton slot="drag" label={`Drag ${request.title}`} icon={GripVertical} />
            <RequestText request={request} />
            <IconButton
              label={`Move ${request.title} up`}
              icon={ArrowUp}
              isDisabled={offset + index === 0}
              onPress={() => move(request, offset + index - 1)}
            />
            <IconButton
              label={`Move ${request.title} down`}
              icon={ArrowDown}
              isDisabled={offset + index === ordered.length - 1}
              onPress={() => move(request, offset + index + 1)}
            />
          </GridListItem>
        ))}
      </GridList>
      {pagination}
      <span role="status" className="visually-hidden">
        {announcement}
      </span>
    </>
  )
}
