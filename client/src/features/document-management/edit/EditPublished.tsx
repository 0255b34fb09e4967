import type { ReactNode } from 'react'
import { useWatch } from 'react-hook-form'
import { useNavigate } from 'react-router-dom'
import { type AccessList, documentManagementApi } from '~contract/document-management'
import type { DocumentDetails } from '~contract/documents'
import { mandateCodeProblem } from '~shared/mandate-code'
import { useWrite } from '~portal/api/use-write'
import { readDocument } from '~portal/domain/documents/document-reads'
import { formatDate } from '~portal/lib/format'
import { requireWhole } from '~portal/lib/require-whole'
import { links } from '~portal/lib/links'
import { MESSAGES } from '~portal/lib/messages'
import { useKeptState } from '~portal/lib/kept-input'
import { notify } from '~portal/lib/notices'
import { Card } from '~portal/ui/Card'
import { AFTER_SAVING } from '~portal/ui/form/LeaveWarning'
import { useSubmission } from '~portal/ui/form/use-submission'
import { useZodForm } from '~portal/ui/form/use-zod-form'
import { Stack } from '~portal/ui/Layout'
import { NotifyField } from '../fields/CommonFields'
import { MetadataFields, PublicationFields, RecipientsField } from '../fields/DocumentFields'
import { FileField, useFormFile } from '../fields/FileField'
import { OneClientWarning } from '../fields/OneClientWarning'
import { commonValuesOf, documentForm, type DocumentValues } from '../fields/schemas'
import { recipientsTypeOf } from '../labels'
import { readAccess, recipientIds, recipientWording } from '../recipients'
import { EditForm } from './EditForm'
import { type Copy, prepareEdit } from './prepare-edit'

function copyOf(document: DocumentDetails, access: AccessList): Copy<DocumentValues> & { access: AccessList } {
  const recipientsType = recipientsTypeOf(document)
  const clientIds = recipientIds(access)
  const values = {
    ...commonValuesOf(document),
    recipientsType,
    publicationDate: document.publicationDate ?? '',
    description: document.description ?? '',
    expirationDate: document.expirationDate ?? '',
    clientId: (recipientsType === 'CLIENT_SPECIFIC' && clientIds[0]) || '',
    clientIds,
    sendNotifications: access.sendNotifications ?? true,
  }
  return { document, access, values }
}

/** Only a change to one of these can lead to a mail. */
const NEWS = ['clientIds', 'publicationDate', 'expirationDate', 'sendNotifications']

export function EditPublished({ document, access }: { document: DocumentDetails; access: AccessList }): ReactNode {
  const navigate = useNavigate()
  const write = useWrite()
  const { documentId } = document
  const [opened] = useKeptState('opened document', copyOf(document, access))
  const client = access.portalAccounts.find(({ id }) => id === opened.values.clientId)
  const form = useZodForm(documentForm, opened.values)
  const clientIds = useWatch({ control: form.control, name: 'clientIds' })
  const file = useFormFile({ isOptional: true })
  const read = async (): Promise<typeof opened> =>
    copyOf(...(await Promise.all([readDocument(documentId), readAccess(documentId)])))

  const submission = useSubmission(form, MESSAGES.saveFailed, async (entered) => {
    const latest = await read()
    const wording = {
      description: { label: 'Description' },
      publicationDate: { label: 'Publication date', show: formatDate },
      expirationDate: { label: 'Expiration date', show: formatDate },
      clientIds: recipientWording(access, latest.access),
    }
    const { merged, changes, isSavedIn } = await prepareEdit({ opened, latest, entered, file, wording })
    if (changes.clientIds) requireWhole(latest.access.portalAccounts)
    const body = {
      ...changes,
      expirationDate: changes.expirationDate === '' ? null : changes.expirationDate,
      file: file.uploaded,
      sendNotifications: NEWS.some((name) => name in changes) ? merged.sendNotifications : undefined,
    }
    const isSaved = async (): Promise<boolean | undefined> => isSavedIn(await read())
    await write(documentManagementApi.updateDocument, { params: { id: documentId }, body }, { isSaved })
    notify.success('Document has been updated')
    await navigate(links.documentInfo(documentId), AFTER_SAVING)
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
