import type { ReactNode } from 'react'
import type { DocumentDetails } from '~contract/documents'
import { formatDate, formatInstant } from '~portal/lib/format'
import { labelOf } from '~portal/lib/labels'
import { Card } from '~portal/ui/Card'
import { categoryNames } from '~portal/domain/documents/DocumentBadges'
import { Facts } from '~portal/ui/Figure'

const IMPORTANCE = { LOW: 'Low', NORMAL: 'Normal', HIGH: 'High' }

export function DocumentFacts({ document }: { document: DocumentDetails }): ReactNode {
  const { state, isClientInitiated, publicationDate, expirationDate, recipientsType } = document
  const began = isClientInitiated ? 'Started' : 'Requested on'
  return (
    <Card title="Details">
      <Facts
        items={[
          { label: 'Category', value: categoryNames(document) },
          { label: state ? began : 'Published', value: formatDate(publicationDate) },
          ...(expirationDate ? [{ label: 'Available until', value: formatDate(expirationDate) }] : []),
          { label: 'Last updated', value: formatInstant(document.updatedDate) },
          { label: 'Importance', value: labelOf(IMPORTANCE, document.importance) },
          {
            label: 'Audience',
            value: recipientsType && (recipientsType === 'GENERAL' ? 'General' : 'This account only'),
          },
        ]}
      />
    </Card>
  )
}
