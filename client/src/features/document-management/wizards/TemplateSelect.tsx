import type { ReactNode } from 'react'
import type { DocumentDetails } from '~contract/documents'
import { readDocument } from '~portal/domain/documents/document-reads'
import { joined } from '~portal/lib/labels'
import { useAction } from '~portal/lib/use-action'
import { SelectInput } from '~portal/ui/inputs/SelectInput'
import { Loaded, Skeleton } from '~portal/ui/ViewState'
import { useKycTemplates } from '../queries'

interface TemplateSelectProps {
  clientId: string
  value: DocumentDetails | undefined
  onChange: (template: DocumentDetails | undefined) => unknown
}

export function TemplateSelect({ clientId, value, onChange }: TemplateSelectProps): ReactNode {
  const choose = useAction(async (documentId: string) =>
    onChange(documentId ? await readDocument(documentId) : undefined),
  )
  return (
    <Loaded query={useKycTemplates()} skeleton={<Skeleton height={90} />}>
      {(templates) => (
        <SelectInput
          label="KYC template (optional)"
          hint={
            value
              ? `${joined(['The client gets its form', value.fileName], ', ')}.`
              : 'Fills in the request and attaches its form.'
          }
          options={[
            { value: '', label: 'No template' },
            ...templates
              .filter((template) => [null, clientId].includes(template.clientId))
              .map(({ documentId, title }) => ({ value: documentId, label: title })),
          ]}
          value={value?.documentId ?? ''}
          onChange={(documentId) => void choose.run(documentId)}
        />
      )}
    </Loaded>
  )
}
