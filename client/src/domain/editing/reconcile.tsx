import type { ReactNode } from 'react'
import { ask } from '~portal/lib/questions'
import { Muted, Stack } from '~portal/ui/Layout'
import { changesBetween, type Copies, isSame, merge, without } from './merge'
import styles from './reconcile.module.css'

export interface FieldWording<Value> {
  label: string
  /** A value in words, or for a set one of its items. */
  show?: (value: Value extends string[] ? string : Value) => string | undefined
}

/** Fields without a wording are merged, but not reported. */
export type Wording<Values> = { [Name in keyof Values]?: FieldWording<Values[Name]> }

function inWords(value: unknown, { show }: FieldWording<unknown>): string {
  if (value === null || value === undefined || value === '') return 'nothing'
  if (typeof value === 'boolean') return show?.(value) ?? (value ? 'yes' : 'no')
  return show?.(value) ?? (typeof value === 'string' ? value : JSON.stringify(value))
}

function Change({ field, opened, entered, latest }: Copies<unknown> & { field: FieldWording<unknown> }): ReactNode {
  const say = (value: unknown): string => inWords(value, field)
  const line = (term: string, text: string): ReactNode =>
    text && (
      <dd>
        <Muted>{term}</Muted> <span>{text}</span>
      </dd>
    )
  if (Array.isArray(opened) && Array.isArray(latest)) {
    const [was, now] = [opened, latest] as [string[], string[]]
    return (
      <>
        {line('Added', without(now, was).map(say).join(', '))}
        {line('Removed', without(was, now).map(say).join(', '))}
      </>
    )
  }
  return (
    <>
      {line('Was', say(opened))}
      {line('Is now', say(latest))}
      {!isSame(opened, entered) && line('You replace it with', say(entered))}
    </>
  )
}

export interface Reconciled<Values> {
  /** For a call that replaces the whole record. */
  merged: Values
  /** For a call that takes only what the user changed. */
  changes: Partial<Values>
}

/** What to save. If someone else has changed the record since the form opened, the user first sees how, and may stop. */
export async function reconcile<Values extends object>(
  copies: Copies<Values>,
  wording: Wording<Values>,
): Promise<Reconciled<Values>> {
  const { opened, entered, latest } = copies
  const fields = Object.entries(wording) as [keyof Values & string, FieldWording<unknown>][]
  const theirs = fields.filter(([name]) => !isSame(latest[name], opened[name]) && !isSame(latest[name], entered[name]))
  const replaces = theirs.some(([name]) => !Array.isArray(opened[name]) && !isSame(opened[name], entered[name]))
  if (theirs.length > 0) {
    await ask({
      title: 'Someone else has changed this meanwhile',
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
  const merged = merge(copies)
  const changed = Object.keys(changesBetween(opened, entered)) as (keyof Values)[]
  return { merged, changes: Object.fromEntries(changed.map((name) => [name, merged[name]])) as Partial<Values> }
}
