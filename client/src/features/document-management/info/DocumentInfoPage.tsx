import type { ReactNode } from 'react'
import { useParams } from 'react-router-dom'
import { type DocumentDetails, documentsApi, type StoredFile, typeOf } from '~contract/documents'
import { useApi } from '~portal/api/use-api'
import { useAccountName } from '~portal/domain/accounts/use-account-name'
import { FileDownloadButton } from '~portal/domain/documents/DownloadButtons'
import { FileActions, isPreviewable, PdfPreview } from '~portal/domain/documents/PdfPreview'
import { isSubmitted } from '~portal/domain/requests/requests'
import { Card } from '~portal/ui/Card'
import { AvailabilityBadge, DocumentMarks, StateBadge } from '~portal/domain/documents/DocumentBadges'
import { Row, Split, Stack } from '~portal/ui/Layout'
import { Page } from '~portal/ui/Page'
import { RevisionHistory } from '~portal/domain/documents/RevisionHistory'
import { FileRow } from '~portal/ui/upload/FileRow'
import { backToList, kindOf, KINDS } from '../labels'
import { LoadedDocument } from '../LoadedDocument'
import { AudienceCard } from './AudienceCard'
import { DetailsCard } from './DetailsCard'
import { DocumentActions } from './DocumentActions'
import { NextSubmission } from './NextSubmission'
import { RecipientsCard } from './RecipientsCard'
import { TemplateUse } from './TemplateUse'

function Info({ document }: { document: DocumentDetails }): ReactNode {
  const { documentId, file, revisions } = document
  const type = typeOf(document)
  const kind = kindOf(document)
  const fileAction = (stored: StoredFile): ReactNode => <FileActions documentId={documentId} file={stored} />
  const accountName = useAccountName()
  const submitted = isSubmitted(document) ? (revisions.at(-1)?.files ?? []) : []
  const previewed = submitted.find(isPreviewable)
  const description = (
    <Row>
      {document.isClientInitiated ? 'Sent by the client unasked' : KINDS[kind].name}
      <StateBadge state={document.state} />
      <DocumentMarks {...document} />
      <AvailabilityBadge {...document} />
    </Row>
  )
  return (
    <Page
      title={document.title}
      description={description}
      back={backToList(kind)}
      actions={<DocumentActions document={document} />}
    >
      <NextSubmission document={document} />
      <Split>
        <Stack gap={5}>
          {submitted.length > 0 && (
            <Card title="Submission" description={document.clientId && `From ${accountName(document.clientId)}.`}>
              <Stack>
                {submitted.map((stored) => (
                  <FileRow key={stored.fileId} file={stored}>
                    {stored === previewed ? (
                      <FileDownloadButton documentId={documentId} file={stored} />
                    ) : (
                      fileAction(stored)
                    )}
                  </FileRow>
                ))}
                {previewed && <PdfPreview documentId={documentId} file={previewed} />}
              </Stack>
            </Card>
          )}
          <DetailsCard document={document} />
          {file && (
            <Card title={type === 'DOCUMENT' ? 'File' : 'Form for the client to fill in'}>
              <FileRow file={file}>{fileAction(file)}</FileRow>
            </Card>
          )}
          {revisions.length > 0 && (
            <Card title="Revisions">
              <RevisionHistory revisions={revisions} fileAction={fileAction} />
            </Card>
          )}
          {type !== 'KYC_TEMPLATE' && <AudienceCard document={document} />}
        </Stack>
        {type === 'KYC_TEMPLATE' ? <TemplateUse document={document} /> : <RecipientsCard documentId={documentId} />}
      </Split>
    </Page>
  )
}

export default function DocumentInfoPage(): ReactNode {
  const { documentId = '' } = useParams()
  return (
    <LoadedDocument title="Document info" query={useApi(documentsApi.getDocumentDetails, { body: { documentId } })}>
      {(document) => <Info key={documentId} document={document} />}
    </LoadedDocument>
  )
}
