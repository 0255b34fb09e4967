import { type ReactNode, useEffect } from 'react'
import { openQuestions } from '~portal/lib/questions'
import { useStore } from '~portal/lib/store'
import { Button } from './Button'
import { Dialog } from './Dialog'
import { Row } from './Layout'

/** Shows what `ask` asks. */
export function Questions(): ReactNode {
  const [question] = useStore(openQuestions)
  // They are not for whoever signs in next.
  useEffect(() => () => openQuestions.get().forEach(({ reply }) => reply()), [])
  if (!question) return null
  const { title, about, body, wide, dismissal, reply } = question
  const answers = Object.entries(question.answers ?? {})
  return (
    <Dialog key={title} role="alertdialog" title={title} wide={wide} onClose={() => reply()}>
      {about && <strong>{about}</strong>}
      <div>{body}</div>
      <Row justify="end">
        <Button onPress={() => reply()}>{dismissal}</Button>
        {answers.map(([answer, label], index) => (
          <Button
            key={answer}
            variant={index === answers.length - 1 ? 'primary' : 'secondary'}
            onPress={() => reply(answer)}
          >
            {label}
          </Button>
        ))}
      </Row>
    </Dialog>
  )
}
