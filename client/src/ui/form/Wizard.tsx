import { type MouseEvent, type ReactNode, type SubmitEvent, useEffect, useRef, useState } from 'react'
import { flushSync } from 'react-dom'
import { type FieldPath, type FieldValues, FormProvider, type UseFormReturn } from 'react-hook-form'
import { useKeptState } from '~portal/lib/kept-input'
import { useUnsavedInput } from '~portal/lib/unsaved'
import { Button, ButtonLink } from '../Button'
import { Card } from '../Card'
import { Muted, Row, Stack } from '../Layout'
import { Objections, ObjectionsContext } from './objections'
import styles from './Wizard.module.css'

export interface WizardStep<Values extends FieldValues> {
  title: string
  description?: string
  /** Validated before the next step opens. */
  fields?: FieldPath<Values>[]
  /** A further check. It shows its own message. */
  check?: () => boolean | Promise<boolean>
  content: ReactNode
}

interface WizardProps<Values extends FieldValues, Output> {
  form: UseFormReturn<Values, unknown, Output>
  steps: WizardStep<Values>[]
  submitLabel: string
  /** Leave with `navigate(to, AFTER_SAVING)`. A field error that it sets reopens that field's step. */
  action: { run: (values: Output) => Promise<unknown>; message: ReactNode }
  cancelTo: string
  /** There is something to lose outside the form, such as an upload. */
  hasOtherInput?: boolean
  /** A check or the action needs a read that is still on its way, so it cannot go on yet. */
  isLoading?: boolean
}

/** The second half of a double click would land on the next step's button, and skip that step unseen. */
function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail > 1) event.preventDefault()
}

/** One form over several steps. Its input stays on Back and on failure. */
export function Wizard<Values extends FieldValues, Output>(props: WizardProps<Values, Output>): ReactNode {
  const { form, steps, submitLabel, action, cancelTo, hasOtherInput = false, isLoading = false } = props
  const [index, setIndex] = useKeptState('step', 0)
  const heading = useRef<HTMLHeadingElement>(null)
  const { isDirty, isSubmitting } = form.formState
  useUnsavedInput(isDirty || hasOtherInput)
  const step = steps[index]
  const isLast = index === steps.length - 1
  const [objections] = useState(() => new Objections())
  const isAdvancing = useRef(false)

  // The form clears a corrected field's error only after its first submission, which here is the last step.
  useEffect(
    () =>
      form.subscribe({
        formState: { values: true },
        callback({ name }) {
          const field = name as FieldPath<Values> | undefined
          if (field && form.getFieldState(field).invalid) void form.trigger(field)
        },
      }),
    [form],
  )

  function open(next: number): void {
    // Rendered first, so that a screen reader announces the new step's title.
    flushSync(() => setIndex(next))
    heading.current?.focus()
  }

  function submit(event: SubmitEvent): void {
    // React also hands on the submission of a form in a dialog that a step opened.
    if (event.target !== event.currentTarget) return
    event.preventDefault()
    if (isAdvancing.current || isLoading) return
    isAdvancing.current = true
    void advance().finally(() => (isAdvancing.current = false))
  }

  async function advance(): Promise<void> {
    if (!objections.letPass()) return
    if (step?.fields?.length && !(await form.trigger(step.fields, { shouldFocus: true }))) return
    if (step?.check && !(await step.check())) return
    if (!isLast) return open(index + 1)
    await form.handleSubmit((values) => action.run(values))()
    const wrong = steps.findIndex(({ fields }) => fields?.some((name) => form.getFieldState(name).invalid))
    if (wrong >= 0) open(wrong)
  }

  return (
    <Stack gap={5}>
      <ol className={styles.steps} aria-label="Steps">
        {steps.map(({ title }, position) => (
          <li
            key={title}
            className={styles.step}
            data-reached={position <= index}
            aria-current={position === index ? 'step' : undefined}
          >
            {title}
          </li>
        ))}
      </ol>
      <Card>
        <form noValidate onSubmit={submit}>
          <Stack gap={5}>
            <Stack gap={1}>
              <Muted small>
                Step {index + 1} of {steps.length}
              </Muted>
              <h2 ref={heading} tabIndex={-1} className={styles.title}>
                {step?.title}
              </h2>
              {step?.description && <Muted>{step.description}</Muted>}
            </Stack>
            <ObjectionsContext value={objections}>
              <FormProvider {...form}>
                <Stack key={index}>
                  {step?.content}
                  {isLast && action.message}
                </Stack>
              </FormProvider>
            </ObjectionsContext>
            <div className={styles.buttons} onClickCapture={ignoreSecondClick}>
              <Row justify="space-between">
                <ButtonLink variant="quiet" to={cancelTo}>
                  Cancel
                </ButtonLink>
                <Row>
                  {index > 0 && (
                    <Button onPress={() => open(index - 1)} isDisabled={isSubmitting}>
                      Back
                    </Button>
                  )}
                  <Button type="submit" variant="primary" isPending={isSubmitting || isLoading}>
                    {isLast ? submitLabel : 'Next'}
                  </Button>
                </Row>
              </Row>
            </div>
          </Stack>
        </form>
      </Card>
    </Stack>
  )
}
