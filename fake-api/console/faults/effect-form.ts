import * as z from 'zod'
import { describeIssues } from '~shared/issues'
import { type FormField, KINDS } from '~workbench/protocol/fault-kinds'
import { type Effect, effect, type EffectKind } from '~workbench/protocol/faults'
import { wholeNumber } from './whole-number'

/** What is typed into the fields of one kind. */
export type EffectValues = Record<string, string | boolean>

export const EFFECT_KINDS = Object.keys(KINDS) as EffectKind[]

export function fieldsOf(kind: EffectKind): [name: string, field: FormField][] {
  return Object.entries<FormField | null>(KINDS[kind].form).flatMap(([name, field]) => (field ? [[name, field]] : []))
}

export function initialValues(kind: EffectKind): EffectValues {
  return Object.fromEntries(
    fieldsOf(kind).map(([name, { input, initial = '' }]) => [name, input === 'tick' ? false : initial]),
  )
}

/** A text area that holds JSON, or nothing. */
export const jsonText = z.string().transform((text, context): unknown => {
  try {
    return text.trim() ? JSON.parse(text) : undefined
  } catch (error) {
    context.addIssue(`This is not JSON: ${(error as Error).message}`)
    return z.NEVER
  }
})

/** As a network panel shows them, with or without the status line. */
const headerLines = z.string().transform((text, context) => {
  const lines = text.split('\n').filter((line) => line.trim() && !/^\s*(HTTP\/|:status)/.test(line))
  const headers = lines.map((line) => {
    const [, name = '', value = ''] = /^([^:]+):(.*)/.exec(line) ?? []
    if (!name) context.addIssue(`Expected 'Name: value', not '${line.trim()}'`)
    return [name.trim(), value.trim()] as const
  })
  return headers.length > 0 ? Object.fromEntries(headers) : undefined
})

const READERS = {
  text: z.string().transform((text) => text.trim() || undefined),
  body: z.string().transform((text) => text || undefined),
  json: jsonText,
  headers: headerLines,
}

function readerOf(field: FormField): z.ZodType {
  if (field.input === 'number') return wholeNumber(field.min, field.max)
  if (field.input === 'tick') return z.boolean().transform((isTicked) => (isTicked ? field.value : undefined))
  return READERS[field.input]
}

/** The effect that the values describe. What is wrong is reported on its field, under `path`. */
export function readEffect(kind: EffectKind, values: EffectValues, context: z.RefinementCtx, path: string[]): Effect {
  const readers = fieldsOf(kind).map(([name, field]) => [name, readerOf(field)] as const)
  const typed = z.object(Object.fromEntries(readers)).safeParse(values)
  const { data, error } = typed.success
    ? effect.safeParse(
        { ...typed.data, kind },
        { error: ({ input }) => (input === undefined ? 'Required' : undefined) },
      )
    : typed
  for (const issue of error?.issues ?? []) {
    const message = describeIssues(new z.ZodError([{ ...issue, path: issue.path.slice(1) }]))
    context.addIssue({ code: 'custom', path: [...path, ...issue.path.slice(0, 1)], message })
  }
  return data ?? z.NEVER
}
