import { useRef, useState } from 'react'
import type { DocumentDetails, Revision, StoredFile } from '~contract/documents'
import { submissionsApi } from '~contract/submissions'
import type { UploadedFile } from '~contract/uploads'
import { useRefresh, useWrite } from '~portal/api/use-write'
import { useAccount } from '~portal/domain/accounts/account'
import { readDocument } from '~portal/domain/documents/document-reads'
import { reconcile } from '~portal/domain/editing/reconcile'
import { hasStatus } from '~portal/lib/errors'
import { Abandoned, ask } from '~portal/lib/questions'
import type { Step } from './use-sending'

export interface Answer {
  step: Step
  files: UploadedFile[]
  comment: string
  /** What the form started from. */
  openedComment: string
}

const idsOf = (files: StoredFile[] = []): string[] => files.map(({ fileId }) => fileId)

/** Saves or submits an answer. The account's users share one draft, so it first shows what another has done to it. */
export function useSaveAnswer(documentId: string, shown: Revision | undefined): (answer: Answer) => Promise<string> {
  const { id: clientId } = useAccount()
  const write = useWrite()
  const refresh = useRefresh()
  const read = (): Promise<DocumentDetails> => readDocument(documentId, clientId)
  // For each upload that has been sent, the files that the draft had until then. A colleague's may have the same name.
  const [sentOnto] = useState(() => new Map<string, string[]>())
  const lastStep = useRef<Step>(undefined)

  function arrivalOf({ key, name }: UploadedFile, { revisions }: DocumentDetails): StoredFile | undefined {
    const earlier = sentOnto.get(key)
    return earlier && revisions.at(-1)?.files.find((file) => file.name === name && !earlier.includes(file.fileId))
  }

  async function yieldTo(latest: DocumentDetails): Promise<never> {
    await ask({
      title: 'This request has already been submitted',
      body: `${latest.revisions.at(-1)?.submittedBy ?? 'Someone else'} did so while you had it open. What you entered here has not been sent.`,
      answers: { show: 'Show what was submitted' },
      dismissal: 'Stay here',
    })
    await refresh(submissionsApi.submitDocument)
    throw new Abandoned()
  }

  return async ({ step, files, comment, openedComment }) => {
    const clientComment = comment === openedComment ? undefined : comment
    function isSavedIn(document: DocumentDetails): boolean {
      const hasComment =
        clientComment === undefined || (document.revisions.at(-1)?.clientComment ?? '') === clientComment
      const hasFiles = files.every((file) => arrivalOf(file, document))
      return (document.state === 'CLIENT_SUBMITTED') === (step === 'submit') && hasFiles && hasComment
    }

    const latest = await read()
    const draft = latest.revisions.at(-1)
    const latestComment = draft?.clientComment ?? ''
    if (lastStep.current === step && isSavedIn(latest)) {
      // The user's own attempt, whose reply was lost.
      await refresh(submissionsApi.submitDocument)
      return latestComment
    }
    if (latest.state === 'CLIENT_SUBMITTED') return yieldTo(latest)

    // An attempt whose reply was lost may have brought some already, and a host would attach those twice.
    const arrived = files.flatMap((file) => arrivalOf(file, latest) ?? [])
    const unsent = files.filter((file) => !arrivalOf(file, latest))
    const known = [...(shown?.files ?? []), ...(draft?.files ?? [])]
    const opened = { fileIds: [...new Set([...idsOf(shown?.files), ...idsOf(arrived)])], comment: openedComment }
    await reconcile(
      { opened, entered: { ...opened, comment }, latest: { fileIds: idsOf(draft?.files), comment: latestComment } },
      {
        fileIds: { label: 'Files of the draft', show: (id) => known.find(({ fileId }) => fileId === id)?.name },
        comment: { label: 'Comment' },
      },
    ).catch(async (error: unknown) => {
      // So that their files can be opened or removed.
      await refresh(submissionsApi.submitDocument)
      throw error
    })

    lastStep.current = step
    for (const { key } of unsent) sentOnto.set(key, idsOf(draft?.files))
    await write(
      submissionsApi.submitDocument,
      { params: { id: documentId }, query: { type: step }, body: { clientId, files: unsent, clientComment } },
      { isSaved: async () => isSavedIn(await read()) },
    ).catch(async (error: unknown) => {
      const now = hasStatus(error, 409) ? await read() : undefined
      if (now?.state === 'CLIENT_SUBMITTED') return yieldTo(now)
      throw error
    })
    return clientComment ?? latestComment
  }
}
