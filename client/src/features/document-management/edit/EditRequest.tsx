import type { ReactNode } from 'react'
import { useNavigate } from 'react-router-dom'
import type { DocumentDetails } from '~contract/documents'
import { useEdit } from '~portal/domain/editing/use-edit'
import { useViewer } from '~portal/domain/users/viewer'
import { useKeptState } from '~portal/lib/kept-input'
import { Card } from '~portal/ui/Card'
import { AFTER_SAVING } from '~portal/ui/form/LeaveWarning'
import { CheckboxInput } from '~portal/ui/inputs/Toggles'
import { Stack } from '~portal/ui/Layout'
import { editableRequest } from '../editable-documents'
import { CategoriesField, NotifyField, PriorityFields, SensitiveField } from '../fields/CommonFields'
import { FileField, useFormFile } from '../fields/FileField'
import { OneClientWarning } from '../fields/OneClientWarning'
import { RequestTextFields } from '../fields/RequestFields'
import { EditForm } from './EditForm'

interface EditRequestProps {
  /** A request or a KYC template. */
  document: DocumentDetails
  /** A deal captain works through the account. */
  clientId: string | undefined
  returnTo: string
}

export function EditRequest({ document, clientId, returnTo }: EditRequestProps): ReactNode {
  const navigate = useNavigate()
  const isTemplate = document.type === 'KYC_TEMPLATE'
  const file = useFormFile({ isOptional: true })
  const [removesForm, setRemovesForm] = useKeptState('removes form', false)
  const editor = useEdit(editableRequest(document, clientId, useViewer()), document, {
    beside: { ...(removesForm && { file: null }), ...file.replacement },
    hasOtherInput: file.isInUse,
    onSaved: () => navigate(returnTo, AFTER_SAVING),
  })

  return (
    <EditForm {...editor} cancelTo={returnTo}>
      <Card
        title="Details"
        description={isTemplate && 'Requests that were already made from this template stay as they are.'}
      >
        <Stack>
          <RequestTextFields />
        </Stack>
      </Card>
      <Card title="Parameters">
        <Stack>
          <PriorityFields />
          <SensitiveField />
          <CategoriesField isOptional clientId={clientId} />
          {!isTemplate && <NotifyField hint="Tells the client that the request has changed." />}
        </Stack>
      </Card>
      <Card title="Form for the client to fill in" description={document.fileName}>
        <Stack>
          <FileField label={document.file ? 'Replace it (optional)' : 'Attach one (optional)'} file={file} />
          <OneClientWarning
            fileName={file.uploaded?.name}
            clientIds={document.clientId ? [document.clientId] : []}
            hasOthers={isTemplate && !document.clientId}
          />
          {document.file && !isTemplate && !file.isInUse && (
            <CheckboxInput label="Remove the form" value={removesForm} onChange={setRemovesForm} />
          )}
        </Stack>
      </Card>
    </EditForm>
  )
}
