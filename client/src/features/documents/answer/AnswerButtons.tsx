import { Send } from 'lucide-react'
import type { ReactNode } from 'react'
import { Alert } from '../../../ui/Alert'
import { Button } from '../../../ui/Button'
import { Row } from '../../../ui/Layout'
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
  return (
    <>
      {obstacle && <Alert tone="negative">{obstacle}</Alert>}
      <Row justify="end">
        <Button onPress={() => onDraft()} isPending={pending === 'draft'}>
          Save draft
        </Button>
        <Button type="submit" variant="primary" icon={Send} isPending={pending === 'submit'}>
          Submit
        </Button>
      </Row>
    </>
  )
}
