import { type DocumentDetails, documentsApi, type Revision } from '../../../../contract/documents'
import { submissionsApi } from '../../../../contract/submissions'
import type { UploadedFile } from '../../../../contract/uploads'
import { useApi } from '../../../api/use-api'
import { useWrite } from '../../../api/use-write'
import { useAccount } from '../../../domain/accounts/account'
import { readDocument } from '../../../domain/documents/document-reads'
import { reconcile } from '../../../domain/editing/reconcile'
import { hasStatus } from '../../../lib/errors'
import { Abandoned, ask } from '../../../lib/questions'
import type { Step } from './use-sending'

export interface Answer {
  step: Step
  files: UploadedFile[]
  comment: string
  /** What the form started from. */
  openedComment: string
}

const fileIdsOf = (revision: Revision | undefined): string[] => revision?.files.map(({ fileId }) => fileId) ?? []

/** Saves or submits an answer. The account's users share one draft, so it first shows what another has done to it. */
export function useSaveAnswer(documentId: string, shown: Revision | undefined): (answer: Answer) => Promise<string> {
  const { id: clientId } = useAccount()
  const write = useWrite()
  const page = useApi(documentsApi.getDocumentDetails, { body: { documentId, clientId } }, { revalidateOnMount: false })
  const read = (): Promise<DocumentDetails> => readDocument(documentId, clientId)

  async function yieldTo(latest: DocumentDetails): Promise<never> {
    await ask({
      title: 'This request has already been submitted',
      body: `${latest.revisions.at(-1)?.submittedBy ?? 'Someone else'} did so while you had it open. What you entered here has not been sent.`,
      answers: { show: 'Show what was submitted' },
      dismissal: 'Stay here',
    })
    await page.mutate(latest, { revalidate: false })
    throw new Abandoned()
  }

  return async ({ step, files, comment, openedComment }) => {
    const clientComment = comment === openedComment ? undefined : comment
    function isSavedIn({ state, revisions }: DocumentDetails): boolean {
      const revision = revisions.at(-1)
      const added = revision?.files.filter(({ fileId }) => !fileIdsOf(shown).includes(fileId)) ?? []
      const hasComment = clientComment === undefined || (revision?.clientComment ?? '') === clientComment
      return (state === 'CLIENT_SUBMITTED') === (step === 'submit') && added.length >= files.length && hasComment
    }

    const latest = await read()
    const draft = latest.revisions.at(-1)
    const known = [...(shown?.files ?? []), ...(draft?.files ?? [])]
    const latestComment = draft?.clientComment ?? ''
    if (latest.state === 'CLIENT_SUBMITTED') {
      // Unless it is the user's own attempt whose reply was lost, which the write hook knows of.
      if (!isSavedIn(latest)) return yieldTo(latest)
    } else {
      const theirs = draft?.files.filter(({ name }) => !files.some((own) => own.name === name)) ?? []
      const opened = { fileIds: fileIdsOf(shown), comment: openedComment }
      const fileIds = fileIdsOf(draft).filter(
        (id) => opened.fileIds.includes(id) || theirs.some(({ fileId }) => fileId === id),
      )
      await reconcile(
        { opened, entered: { ...opened, comment }, latest: { fileIds, comment: latestComment } },
        {
          fileIds: { label: 'Files of the draft', show: (id) => known.find(({ fileId }) => fileId === id)?.name },
          comment: { label: 'Comment' },
        },
      ).catch(async (error: unknown) => {
        // So that their files can be opened or removed.
        await page.mutate(latest, { revalidate: false })
        throw error
      })
    }
    await write(
      submissionsApi.submitDocument,
      { params: { id: documentId }, query: { type: step }, body: { clientId, files, clientComment } },
      { isSaved: async () => isSavedIn(await read()) },
    ).catch(async (error: unknown) => {
      const now = hasStatus(error, 409) ? await read() : undefined
      if (now?.state === 'CLIENT_SUBMITTED') return yieldTo(now)
      throw error
    })
    return clientComment ?? latestComment
  }
}
