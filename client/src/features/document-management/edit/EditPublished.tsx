import type { ReactNode } from 'react'
import { useNavigate } from 'react-router-dom'
import { type AccessList, documentManagementApi } from '../../../../contract/document-management'
import { type DocumentDetails, documentsApi } from '../../../../contract/documents'
import { mandateCodeProblem } from '../../../../shared/mandate-code'
import { call } from '../../../api/call'
import { useReload } from '../../../api/use-api'
import { isPositive, requireWhole } from '../../../lib/incomplete'
import { links } from '../../../lib/links'
import { MESSAGES } from '../../../lib/messages'
import { notify } from '../../../lib/notices'
import { Alert } from '../../../ui/Alert'
import { Card } from '../../../ui/Card'
import { AFTER_SAVING } from '../../../ui/form/LeaveWarning'
import { useZodForm } from '../../../ui/form/use-zod-form'
import { Stack } from '../../../ui/Layout'
import { NotifyField } from '../fields/CommonFields'
import { MetadataFields, PublicationFields, RecipientsField } from '../fields/DocumentFields'
import { FileField, useFormFile } from '../fields/FileField'
import { commonValuesOf, documentForm, type DocumentValues } from '../fields/schemas'
import { useSubmission } from '../fields/use-submission'
import { listLink, outsideRegionsText, recipientsTypeOf } from '../labels'
import { changesBetween, EditForm } from './EditForm'

export function EditPublished({ document, access }: { document: DocumentDetails; access: AccessList }): ReactNode {
  const navigate = useNavigate()
  const reload = useReload()
  const { documentId } = document
  const recipientsType = recipientsTypeOf(document)
  const { portalAccounts, totalAccessOutsideRegion: outside } = access
  const client = recipientsType === 'CLIENT_SPECIFIC' ? portalAccounts[0] : undefined
  const initial: DocumentValues = {
    ...commonValuesOf(document),
    recipientsType,
    publicationDate: document.publicationDate ?? '',
    description: document.description ?? '',
    expirationDate: document.expirationDate ?? '',
    clientId: client?.id ?? '',
    clientIds: portalAccounts.map(({ id }) => id),
    sendNotifications: access.sendNotifications ?? true,
  }
  const form = useZodForm(documentForm(isPositive(outside)), initial)
  const file = useFormFile({ isOptional: true })

  const submission = useSubmission(form, MESSAGES.saveFailed, async (values) => {
    const changes = changesBetween(initial, values)
    if (changes.clientIds) requireWhole(portalAccounts)
    const expirationDate = changes.expirationDate === '' ? null : changes.expirationDate
    const body = { ...changes, expirationDate, file: file.uploaded, sendNotifications: values.sendNotifications }
    await call(documentManagementApi.updateDocument, { params: { id: documentId }, body })
    await reload(documentsApi.getDocumentDetails, documentManagementApi.getAccessList)
    notify.success('Document has been updated')
    // Without a recipient in their regions, the user can no longer open it.
    await navigate(values.clientIds.length > 0 ? links.documentInfo(documentId) : listLink(), AFTER_SAVING)
  })

  return (
    <EditForm form={form} file={file} submission={submission} cancelTo={links.documentInfo(documentId)}>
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
          {isPositive(outside) && <Alert>{outsideRegionsText(outside)} Your other changes apply to them too.</Alert>}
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
    </EditForm>
  )
}
