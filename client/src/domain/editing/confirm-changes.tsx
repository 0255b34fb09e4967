import type { ReactNode } from 'react'
import { refresh } from '~portal/api/read-cache'
import { ask, type Question } from '~portal/lib/questions'
import { Muted, Stack } from '~portal/ui/Layout'
import { type Copies, isSame, isSet, without } from './merge'
import styles from './confirm-changes.module.css'

interface Wording {
  label: string
  /** A value in words, or for a set one of its items. */
  show?: (value: unknown) => string | undefined
}

function inWords(value: unknown, { show }: Wording): string {
  if (value === null || value === undefined || value === '') return 'nothing'
  if (typeof value === 'boolean') return show?.(value) ?? (value ? 'yes' : 'no')
  return show?.(value) ?? (typeof value === 'string' ? value : JSON.stringify(value))
}

function Change({ field, opened, entered, latest }: Copies<unknown> & { field: Wording }): ReactNode {
  const say = (value: unknown): string => inWords(value, field)
  const line = (term: string, text: string): ReactNode =>
    text && (
      <dd>
        <Muted>{term}</Muted> <span>{text}</span>
      </dd>
    )
  if (isSet(opened) && isSet(latest)) {
    return (
      <>
        {line('Added', without(latest, opened).map(say).join(', '))}
        {line('Removed', without(opened, latest).map(say).join(', '))}
      </>
    )
  }
  return (
    <>
      {line('Was', say(opened))}
      {line('Is now', say(latest) === say(opened) ? `${say(latest)} (another one)` : say(latest))}
      {!isSame(opened, entered) && line('You replace it with', say(entered))}
    </>
  )
}

/** A question about something that has happened meanwhile. The page behind it catches up first. */
export async function askAfterRefresh<Answer extends string>(question: Question<Answer>): Promise<Answer> {
  await refresh()
  return ask(question)
}

/** If someone else has changed one of these fields since the form opened, the user sees how, and may stop. */
export async function confirmChanges(
  { opened, entered, latest }: Copies,
  wording: Record<string, Wording>,
  about?: string,
): Promise<void> {
  const theirs = Object.entries(wording).filter(
    ([name]) =>
      latest[name] !== undefined && !isSame(latest[name], opened[name]) && !isSame(latest[name], entered[name]),
  )
  if (theirs.length === 0) return
  const replaces = theirs.some(([name]) => !isSet(opened[name]) && !isSame(opened[name], entered[name]))
  await askAfterRefresh({
    title: 'Someone else has changed this meanwhile',
    about,
    body: (
      <Stack gap={3}>
        <p>
          {replaces
            ? 'Where you both changed the same thing, saving replaces theirs. Their other changes stay.'
            : 'Their changes stay, and yours are added to them.'}
        </p>
        {theirs.map(([name, field]) => (
          <dl key={name} className={styles.change}>
            <dt>{field.label}</dt>
            <Change field={field} opened={opened[name]} entered={entered[name]} latest={latest[name]} />
          </dl>
        ))}
      </Stack>
    ),
    answers: { save: 'Save my changes' },
    dismissal: 'Keep editing',
  })
}
