import { Download } from 'lucide-react'
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react'
import { useLocation } from 'react-router-dom'
import * as z from 'zod'
import { id } from '~contract/common'
import { documentsApi } from '~contract/documents'
import { call } from '~portal/api/call'
import { passwordHasExpired } from '~portal/api/password-age'
import { useSession } from '~portal/api/session'
import { Detour } from '~portal/domain/users/Detour'
import { isNothingSubmitted, startDownload } from '~portal/domain/documents/use-download'
import { errorMessage, hasStatus } from '~portal/lib/errors'
import { links } from '~portal/lib/links'
import { MESSAGES } from '~portal/lib/messages'
import { useAction } from '~portal/lib/use-action'
import { Alert } from '~portal/ui/Alert'
import { Button, ButtonLink } from '~portal/ui/Button'
import { Row, Stack } from '~portal/ui/Layout'

const downloadQuery = z.object({ documentId: id, clientId: id.optional() })

function explain(error: unknown): string {
  if (isNothingSubmitted(error)) return MESSAGES.onlySubmittedDownloads
  if (hasStatus(error, 403, 404))
    return 'This document is not available to you. It may have expired or been withdrawn, or the link is meant for someone else.'
  return errorMessage(error)
}

function Downloader({ documentId, clientId }: z.output<typeof downloadQuery>): ReactNode {
  const [outcome, setOutcome] = useState<'started' | { problem: string }>()
  const download = useAction(
    async () => {
      await startDownload(call(documentsApi.downloadDocuments, { body: { clientId, documentIds: [documentId] } }))
      setOutcome('started')
    },
    (error) => setOutcome({ problem: explain(error) }),
  )
  const start = useEffectEvent(() => void download.run())
  useEffect(() => start(), [])

  const hasFailed = typeof outcome === 'object'
  return (
    <>
      {hasFailed ? (
        <Alert tone="negative">{outcome.problem}</Alert>
      ) : (
        <Alert tone={outcome ? 'positive' : 'info'}>
          {outcome ? 'Your download has started.' : 'Preparing your download.'}
        </Alert>
      )}
      <Row>
        <Button variant="primary" icon={Download} isPending={download.isPending} onPress={() => download.run()}>
          {hasFailed ? 'Try again' : 'Download again'}
        </Button>
        <ButtonLink to={outcome === 'started' && clientId ? links.document(documentId, clientId) : '/'}>
          Go to the portal
        </ButtonLink>
      </Row>
    </>
  )
}

/** Where a document link in an e-mail lands. The address is public; the document is not. */
export default function DownloadPage(): ReactNode {
  const { search } = useLocation()
  const session = useSession()
  const { data: query } = downloadQuery.safeParse(Object.fromEntries(new URLSearchParams(search)))
  const firstStop = session ? passwordHasExpired(session) && links.forceReset : links.login
  if (query && firstStop) return <Detour to={firstStop} />
  return (
    <Stack>
      <h1>Download</h1>
      {query ? (
        <Downloader key={search} {...query} />
      ) : (
        <>
          <Alert tone="warning">
            This link names no document. Copy the whole link from the e-mail, or find the document in the portal.
          </Alert>
          <Row>
            <ButtonLink to={links.root}>Go to the portal</ButtonLink>
          </Row>
        </>
      )}
    </Stack>
  )
}
