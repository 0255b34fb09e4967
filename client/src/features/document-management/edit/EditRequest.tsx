import type { ReactNode } from 'react'
import { useNavigate } from 'react-router-dom'
import { documentManagementApi } from '~contract/document-management'
import type { DocumentDetails } from '~contract/documents'
import { useWrite } from '~portal/api/use-write'
import { readDocument } from '~portal/domain/documents/document-reads'
import { useViewer } from '~portal/domain/users/viewer'
import { useKeptState } from '~portal/lib/kept-input'
import { MESSAGES } from '~portal/lib/messages'
import { notify } from '~portal/lib/notices'
import { useUnsavedInput } from '~portal/lib/unsaved'
import { Card } from '~portal/ui/Card'
import { AFTER_SAVING } from '~portal/ui/form/LeaveWarning'
import { useSubmission } from '~portal/ui/form/use-submission'
import { useZodForm } from '~portal/ui/form/use-zod-form'
import { CheckboxInput } from '~portal/ui/inputs/Toggles'
import { Stack } from '~portal/ui/Layout'
import { CategoriesField, NotifyField, PriorityFields, SensitiveField } from '../fields/CommonFields'
import { FileField, useFormFile } from '../fields/FileField'
import { OneClientWarning } from '../fields/OneClientWarning'
import { RequestTextFields } from '../fields/RequestFields'
import { requestForm, type RequestValues, requestValuesOf } from '../fields/schemas'
import { editObstacle } from '../labels'
import { EditForm } from './EditForm'
import { type Copy, prepareEdit } from './prepare-edit'

interface EditRequestProps {
  /** A request or a KYC template. */
  document: DocumentDetails
  /** A deal captain works through the account. */
  clientId: string | undefined
  returnTo: string
}

const WORDING = {
  descriptionWhatAndHow: { label: 'What to send, and how' },
  descriptionWhy: { label: 'Why we need it' },
}

function copyOf(document: DocumentDetails): Copy<RequestValues> {
  return { document, values: { ...requestValuesOf(document), clientId: '', sendNotifications: false } }
}

export function EditRequest({ document, clientId, returnTo }: EditRequestProps): ReactNode {
  const navigate = useNavigate()
  const write = useWrite()
  const viewer = useViewer()
  const isTemplate = document.type === 'KYC_TEMPLATE'
  const [opened] = useKeptState('opened document', copyOf(document))
  const form = useZodForm(requestForm, opened.values)
  const file = useFormFile({ isOptional: true })
  const [removesForm, setRemovesForm] = useKeptState('removes form', false)
  useUnsavedInput(removesForm)

  const submission = useSubmission(
    form,
    isTemplate ? MESSAGES.saveFailed : MESSAGES.requestNotUpdated,
    async (entered) => {
      const params = { id: document.documentId }
      const read = async (): Promise<Copy<RequestValues>> => copyOf(await readDocument(params.id, clientId))
      const latest = await read()
      const obstacle = editObstacle(latest.document, viewer)
      if (obstacle) throw new Error(obstacle)
      const removes = removesForm && !file.uploaded
      const { changes, isSavedIn } = await prepareEdit({
        opened,
        latest,
        entered,
        file: removes ? null : file,
        wording: WORDING,
      })
      const body = { ...changes, files: file.uploaded ? [file.uploaded] : removes ? [] : undefined }
      const evidence = { isSaved: async () => isSavedIn(await read()) }
      if (isTemplate) await write(documentManagementApi.updateKycTemplate, { params, body }, evidence)
      else await write(documentManagementApi.updateRequest, { params, body: { ...body, clientId } }, evidence)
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
