import { Tags } from 'lucide-react'
import type { ReactNode } from 'react'
import { type DocumentDetails, typeOf } from '~contract/documents'
import { formatDate, formatInstant } from '~portal/lib/format'
import { labelOf } from '~portal/lib/labels'
import { useKeptState } from '~portal/lib/kept-input'
import { Button } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { categoryNames } from '~portal/domain/documents/DocumentBadges'
import { Facts } from '~portal/ui/Figure'
import { Stack } from '~portal/ui/Layout'
import { IMPORTANCE_LABELS } from '../labels'
import { Texts } from '../Texts'
import { useIsShared } from '../use-shared'
import { CategoriesDialog } from './CategoriesDialog'

export function DetailsCard({ document }: { document: DocumentDetails }): ReactNode {
  const [isChanging, setChanging] = useKeptState('categories dialog', false)
  const { publicationDate, expirationDate } = document
  const isPublished = typeOf(document) === 'DOCUMENT'
  const isShared = useIsShared(document)
  const dates = isPublished
    ? [
        { label: 'Publication date', value: formatDate(publicationDate) },
        { label: 'Expiration date', value: expirationDate === null ? 'Does not expire' : formatDate(expirationDate) },
      ]
    : [{ label: 'Created', value: formatDate(publicationDate) }]
  return (
    <Card
      title="Details"
      actions={
        isPublished &&
        !isShared && (
          <Button variant="quiet" icon={Tags} onPress={() => setChanging(true)}>
            Change categories
          </Button>
        )
      }
    >
      <Stack>
        <Texts
          items={[
            { label: 'Description', value: document.description },
            { label: 'What to send, and how', value: document.descriptionWhatAndHow },
            { label: 'Why we need it', value: document.descriptionWhy },
          ]}
        />
        <Facts
          items={[
            { label: 'Categories', value: categoryNames(document) },
            { label: 'Importance', value: labelOf(IMPORTANCE_LABELS, document.importance) },
            ...dates,
            { label: 'Last updated', value: formatInstant(document.updatedDate) },
          ]}
        />
      </Stack>
      {isChanging && <CategoriesDialog document={document} onClose={() => setChanging(false)} />}
    </Card>
  )
}
