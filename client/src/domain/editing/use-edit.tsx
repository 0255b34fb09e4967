import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react'
import type { FieldValues, UseFormReturn } from 'react-hook-form'
import * as z from 'zod'
import { refresh } from '~portal/api/read-cache'
import { errorMessage, hasStatus } from '~portal/lib/errors'
import { useKeptState } from '~portal/lib/kept-input'
import { MESSAGES } from '~portal/lib/messages'
import { Alert } from '~portal/ui/Alert'
import { useZodForm } from '~portal/ui/form/use-zod-form'
import { copyOf, type Editable, fieldsIn, fieldsOf, laidOver, planEdit } from './editable'
import { changesBetween, isSame, merge } from './merge'
import { type Saving, useSave } from './use-save'

interface EditOptions<Values> {
  /** Fields that the user enters outside the form, such as an upload. */
  beside?: Partial<Values>
  /** There is more to lose than that, such as an upload that is under way. */
  hasOtherInput?: boolean
  /** Both get the record's values as they were saved. */
  beforeRefresh?: (saved: Values) => unknown
  onSaved?: (saved: Values) => unknown
}

export interface Editor<Values extends FieldValues> {
  form: UseFormReturn<Values, unknown, Values>
  action: Saving<[Values]>
}

const list = new Intl.ListFormat('en-GB')

/** A field that was not sent may stay as the form shows it, although the schema would refuse that. */
function allowingBlanks<Schema extends z.ZodObject>(schema: Schema, blanks: Record<string, unknown>): Schema {
  const fields = Object.entries(blanks).flatMap(([name, blank]) => {
    const field = schema.shape[name] as z.ZodType | undefined
    return field ? [[name, field.or(z.custom((value) => isSame(value, blank)))] as const] : []
  })
  return schema.safeExtend(Object.fromEntries(fields) as never) as unknown as Schema
}

function UnknownFields({ labels }: { labels: string[] }): ReactNode {
  return (
    labels.length > 0 && (
      <Alert>
        The server did not send {list.format(labels.map((label) => `'${label}'`))}. What it has stays, unless you enter
        something in its place.
      </Alert>
    )
  )
}

/**
 * The form of a record. It owns the opened copy, the second read, the question about a colleague's changes, the outcome,
 * kept input, the warning on leaving and the notices. `shown` is the record as the page has it.
 * @example <FormDialog title="Edit" {...useEdit(editableAccount(id), account, { onSaved: onClose })} onClose={onClose}>
 */
export function useEdit<Source, Values extends FieldValues>(
  record: Editable<Source, Values>,
  shown: Source,
  { beside, hasOtherInput, beforeRefresh, onSaved }: EditOptions<NoInfer<Values>> = {},
): Editor<Values> {
  const [opened, setOpened] = useKeptState(`opened ${record.id}`, shown)
  const copy = copyOf(record, opened)
  const initial = laidOver(record.defaults, copy)
  const unknown = fieldsOf(record).filter(([name]) => copy[name] === undefined)
  const blanks = Object.fromEntries(unknown.map(([name]) => [name, initial[name] as unknown]))
  const form = useZodForm<Values, Values>(allowingBlanks(record.schema, blanks), initial)
  const hasInput =
    form.formState.isDirty || Boolean(hasOtherInput) || Object.keys(changesBetween(initial, beside ?? {})).length > 0
  const last = useRef({ entered: initial, merged: initial, isSaved: false })

  /** The form goes on from another copy, with what the user has changed since `base`. */
  function continueFrom(source: Source, base: Values): void {
    const [values, next] = [form.getValues(), laidOver(record.defaults, copyOf(record, source))]
    const own = { opened: fieldsIn(base, copy), entered: fieldsIn(values, copy), latest: fieldsIn(next, copy) }
    setOpened(source)
    form.reset(next)
    form.reset(laidOver<Values>(values, merge(own)), { keepDefaultValues: true })
  }

  const saving = useSave(
    async (values: Values) => {
      const entered = { ...values, ...beside }
      const { write, merged } = await planEdit(record, { opened, entered, form: last })
      last.current = { entered, merged, isSaved: false }
      return write
    },
    {
      form,
      beside,
      hasInput: hasInput && !last.current.isSaved,
      done: record.done,
      failed: record.failed ?? MESSAGES.saveFailed,
      onFailure(error) {
        const name = hasStatus(error, 409) && record.conflictField
        if (name) form.setError(name, { message: errorMessage(error) }, { shouldFocus: true })
        return Boolean(name)
      },
      beforeRefresh: beforeRefresh && (() => beforeRefresh(last.current.merged)),
      onSaved() {
        last.current.isSaved = true
        return onSaved?.(last.current.merged)
      },
    },
  )

  // Until the user has changed something, and again once it is saved, the form follows the page.
  const follow = useEffectEvent(() => {
    if (last.current.isSaved && !onSaved) continueFrom(shown, last.current.entered)
    else if (!hasInput && isSame(form.getValues(), initial) && !isSame(copyOf(record, shown), copy))
      continueFrom(shown, initial)
    if (!onSaved) last.current.isSaved = false
  })
  useEffect(() => void (saving.isPending || follow()))
  // A colleague may have changed the record while it was open.
  useEffect(() => () => void (last.current.isSaved || refresh()), [])

  const message = (
    <>
      <UnknownFields labels={unknown.flatMap(([, { label }]) => label ?? [])} />
      {saving.message}
    </>
  )
  return { form, action: { ...saving, message } }
}
