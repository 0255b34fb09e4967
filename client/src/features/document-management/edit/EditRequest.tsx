import { type ReactNode, useState } from 'react'
import { useNavigate } from 'react-router-dom'
import { documentManagementApi } from '../../../../contract/document-management'
import { type DocumentDetails, documentsApi } from '../../../../contract/documents'
import { call } from '../../../api/call'
import { useReload } from '../../../api/use-api'
import { MESSAGES } from '../../../lib/messages'
import { notify } from '../../../lib/notices'
import { Card } from '../../../ui/Card'
import { AFTER_SAVING } from '../../../ui/form/LeaveWarning'
import { useZodForm } from '../../../ui/form/use-zod-form'
import { CheckboxInput } from '../../../ui/inputs/Toggles'
import { Stack } from '../../../ui/Layout'
import { CategoriesField, NotifyField, PriorityFields, SensitiveField } from '../fields/CommonFields'
import { FileField, useFormFile } from '../fields/FileField'
import { RequestTextFields } from '../fields/RequestFields'
import { requestForm, type RequestValues, requestValuesOf } from '../fields/schemas'
import { useSubmission } from '../fields/use-submission'
import { changesBetween, EditForm } from './EditForm'

interface EditRequestProps {
  /** A request or a KYC template. */
  document: DocumentDetails
  /** A deal captain works through the account. */
  clientId: string | undefined
  returnTo: string
}

export function EditRequest({ document, clientId, returnTo }: EditRequestProps): ReactNode {
  const navigate = useNavigate()
  const reload = useReload()
  const isTemplate = document.type === 'KYC_TEMPLATE'
  const initial: RequestValues = { ...requestValuesOf(document), clientId: '', sendNotifications: false }
  const form = useZodForm(requestForm, initial)
  const file = useFormFile({ isOptional: true })
  const [removesForm, setRemovesForm] = useState(false)

  const submission = useSubmission(
    form,
    isTemplate ? MESSAGES.saveFailed : MESSAGES.requestNotUpdated,
    async (values) => {
      const params = { id: document.documentId }
      const body = {
        ...changesBetween(initial, values),
        files: file.uploaded ? [file.uploaded] : removesForm ? [] : undefined,
      }
      if (isTemplate) await call(documentManagementApi.updateKycTemplate, { params, body })
      else await call(documentManagementApi.updateRequest, { params, body: { ...body, clientId } })
      await reload(documentsApi.getDocumentDetails)
      notify.success(isTemplate ? 'KYC document has been updated' : MESSAGES.requestUpdated)
      await navigate(returnTo, AFTER_SAVING)
    },
  )

  return (
    <EditForm form={form} file={file} submission={submission} cancelTo={returnTo}>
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
          {document.file && !isTemplate && !file.isInUse && (
            <CheckboxInput label="Remove the form" value={removesForm} onChange={setRemovesForm} />
          )}
        </Stack>
      </Card>
    </EditForm>
  )
}
