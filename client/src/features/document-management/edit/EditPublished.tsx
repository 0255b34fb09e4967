import type { ReactNode } from 'react'
import { useWatch } from 'react-hook-form'
import { useNavigate } from 'react-router-dom'
import { mandateCodeProblem } from '~shared/mandate-code'
import { useEdit } from '~portal/domain/editing/use-edit'
import { links } from '~portal/lib/links'
import { Card } from '~portal/ui/Card'
import { AFTER_SAVING } from '~portal/ui/form/LeaveWarning'
import { Stack } from '~portal/ui/Layout'
import { editablePublished, type Published } from '../editable-documents'
import { NotifyField } from '../fields/CommonFields'
import { MetadataFields, PublicationFields, RecipientsField } from '../fields/DocumentFields'
import { FileField, useFormFile } from '../fields/FileField'
import { OneClientWarning } from '../fields/OneClientWarning'
import { EditForm } from './EditForm'

export function EditPublished({ document }: { document: Published }): ReactNode {
  const navigate = useNavigate()
  const returnTo = links.documentInfo(document.documentId)
  const file = useFormFile({ isOptional: true })
  const editor = useEdit(editablePublished(document), document, {
    beside: file.replacement,
    hasOtherInput: file.isInUse,
    onSaved: () => navigate(returnTo, AFTER_SAVING),
  })
  const [clientId, clientIds] = useWatch({ control: editor.form.control, name: ['clientId', 'clientIds'] })
  const client = document.portalAccounts.find(({ id }) => id === clientId)

  return (
    <EditForm {...editor} cancelTo={returnTo}>
      <Card title="Metadata">
        <Stack>
          <MetadataFields />
        </Stack>
      </Card>
      <Card title="Publication">
        <Stack>
          <PublicationFields />
        </Stack>
      </Card>
      <Card title="Recipients">
        <Stack>
          {client ? (
            <p>{client.name} only. A client-specific document stays with its own portal account.</p>
          ) : (
            <RecipientsField />
          )}
          <NotifyField hint="Only to accounts that could not see the document until now, on the day that they can." />
        </Stack>
      </Card>
      <Card title="File" description={document.fileName}>
        <FileField
          label="Replace it (optional)"
          file={file}
          nameProblem={client && ((name) => mandateCodeProblem(name, client))}
        />
      </Card>
      {!client && <OneClientWarning fileName={file.uploaded?.name ?? document.fileName} clientIds={clientIds} />}
    </EditForm>
  )
}
