// A builder's form follows from its schema, so a new value needs no work here.
import * as z from 'zod'
import { readNumber } from '~workbench/protocol/any-spelling'
import { BUILDER_VALUES, type Kind } from '~workbench/protocol/data'

export interface ValueField {
  name: string
  label: string
  hint: string | undefined
  /** For a value that is one of a few. */
  options?: { value: string; label: string }[]
  /** Text that is not understood is passed on, for the workbench to refuse with its reason. */
  read: (text: string) => unknown
}

const LABELS: Partial<Record<string, string>> = {
  accountId: 'Account',
  email: 'E-mail address',
  isin: 'ISIN',
  isAltis: 'User of the affiliated service',
  sfdrArticle: 'SFDR article',
  descriptionWhatAndHow: 'What and how',
  descriptionWhy: 'Why',
}

function labelOf(name: string): string {
  const words = name.replace(/^is(?=[A-Z])/, '').replace(/(?<=.)[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
  return LABELS[name] ?? words.charAt(0).toUpperCase() + words.slice(1)
}

function inputFor(schema: z.core.$ZodType): Pick<ValueField, 'options' | 'read'> {
  const oneOf = (values: unknown[], labels = values.map(String)): Pick<ValueField, 'options' | 'read'> => ({
    options: labels.map((label) => ({ value: label, label })),
    read: (text) => values[labels.indexOf(text)],
  })
  if (schema instanceof z.ZodBoolean) return oneOf([true, false], ['Yes', 'No'])
  if (schema instanceof z.ZodEnum) return oneOf(schema.options)
  if (schema instanceof z.ZodLiteral) return oneOf([...schema.values])
  if (schema instanceof z.ZodArray) return { read: (text) => text.toUpperCase().match(/[^\s,;]+/g) }
  return { read: schema instanceof z.ZodNumber ? readNumber : (text) => text }
}

export function valueFields(kind: Kind): ValueField[] {
  return Object.entries<z.ZodOptional<z.ZodType>>(BUILDER_VALUES[kind].shape).map(([name, field]) => ({
    name,
    label: labelOf(name),
    hint: field.unwrap().description,
    ...inputFor(field.unwrap()),
  }))
}
