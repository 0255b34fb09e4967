import { type ReactNode, useState } from 'react'
import { type Action, useAction } from '~portal/lib/use-action'
import { Alert } from '~portal/ui/Alert'
import { failureText } from './failures'

export type Attempt<Args extends unknown[]> = Action<Args> & { failure: ReactNode }

/** An action whose failure stays in the form until the next try. */
export function useAttempt<Args extends unknown[]>(
  perform: (...args: Args) => Promise<unknown>,
  describe: (error: unknown) => string = failureText,
): Attempt<Args> {
  const [text, setText] = useState<string>()
  const action = useAction(
    (...args: Args) => {
      setText(undefined)
      return perform(...args)
    },
    (error) => setText(describe(error)),
  )
  return { ...action, failure: text && <Alert tone="negative">{text}</Alert> }
}
