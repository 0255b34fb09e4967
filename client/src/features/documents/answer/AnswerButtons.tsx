import { Send } from 'lucide-react'
import { type ReactNode, use } from 'react'
import { submissionsApi } from '~contract/submissions'
import { offered } from '~portal/api/offered'
import { Alert } from '~portal/ui/Alert'
import { Button } from '~portal/ui/Button'
import { ObjectionsContext } from '~portal/ui/form/objections'
import { Row } from '~portal/ui/Layout'
import type { Sending } from './use-sending'

/** Submit is the form's own button. */
export function AnswerButtons<Values>({
  sending,
  onDraft,
}: {
  sending: Sending<Values>
  onDraft: () => unknown
}): ReactNode {
  const { obstacle, pending } = sending
  const objections = use(ObjectionsContext)
  const hasDrafts = offered(submissionsApi.submitDocument) !== undefined
  return (
    <>
      {obstacle && <Alert tone="negative">{obstacle}</Alert>}
      <Row justify="end">
        {hasDrafts && (
          <Button onPress={() => objections?.letPass() && onDraft()} isPending={pending === 'draft'}>
            Save draft
          </Button>
        )}
        <Button
          type="submit"
          variant="primary"
          icon={Send}
          onPress={sending.checkFiles}
          isPending={pending === 'submit'}
        >
          Submit
        </Button>
      </Row>
    </>
  )
}
