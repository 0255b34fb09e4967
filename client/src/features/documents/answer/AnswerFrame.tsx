import { Send } from 'lucide-react'
import { type ReactNode, type Ref, use, useState } from 'react'
import type { FieldValues, UseFormReturn } from 'react-hook-form'
import { submissionsApi } from '~contract/submissions'
import { offered } from '~portal/api/offered'
import type { Saving } from '~portal/domain/editing/use-save'
import { Alert } from '~portal/ui/Alert'
import { Button } from '~portal/ui/Button'
import { Form } from '~portal/ui/form/Form'
import { ObjectionsContext } from '~portal/ui/form/objections'
import { Row } from '~portal/ui/Layout'
import type { Step } from './plan-answer'

interface AnswerFrameProps<Values extends FieldValues> {
  form: UseFormReturn<Values, unknown, Values>
  action: Saving<[Step, Values]>
  /** Saved, uploaded or under way. A draft needs none. */
  hasFile: boolean
  /** For one of several on a page, whose own Submit is not the main action. */
  submitRef?: Ref<HTMLButtonElement>
  children: ReactNode
}

function DraftButton({ onPress, isPending }: { onPress: () => unknown; isPending: boolean }): ReactNode {
  const objections = use(ObjectionsContext)
  return (
    <Button onPress={() => objections?.letPass() && onPress()} isPending={isPending}>
      Save draft
    </Button>
  )
}

/** A form that is submitted, or saved as a draft. */
export function AnswerFrame<Values extends FieldValues>(props: AnswerFrameProps<Values>): ReactNode {
  const { form, action, hasFile, submitRef, children } = props
  const [step, setStep] = useState<Step>()
  const [lacksFile, setLacksFile] = useState(false)
  if (lacksFile && hasFile) setLacksFile(false)

  async function send(next: Step, values: Values): Promise<void> {
    if (action.isPending || (next === 'submit' && !hasFile)) return
    setStep(next)
    setLacksFile(false)
    await action.run(next, values)
  }

  return (
    <Form form={form} onSubmit={(values) => send('submit', values)}>
      {children}
      {lacksFile && <Alert tone="negative">Add a file before submitting.</Alert>}
      {action.message}
      <Row justify="end">
        {offered(submissionsApi.submitDocument) && (
          <DraftButton
            onPress={form.handleSubmit((values) => send('draft', values))}
            isPending={action.isPending && step === 'draft'}
          />
        )}
        <Button
          ref={submitRef}
          type="submit"
          variant={submitRef ? 'secondary' : 'primary'}
          icon={Send}
          onPress={() => setLacksFile(!hasFile)}
          isPending={action.isPending && step === 'submit'}
        >
          Submit
        </Button>
      </Row>
    </Form>
  )
}
