import * as z from 'zod'
import { isObject } from '~contract/marks'
import { foldText } from '~shared/text'

const letters = (name: unknown): string => foldText(String(name)).replace(/[ _-]/g, '')

/** With or without marks between the thousands. Any other text is left for the schema to refuse. */
export const readNumber = (text: string): unknown =>
  /^-?(\d+|[1-9]\d{0,2}([, \u00a0\u202f]\d{3})+)$/.test(text.trim()) ? Number(text.replace(/[,\s]/g, '')) : text

function respelt(schema: unknown, given: unknown): unknown {
  if (schema instanceof z.ZodOptional) return respelt(schema.unwrap(), given)
  if (schema instanceof z.ZodArray && Array.isArray(given)) return given.map((item) => respelt(schema.element, item))
  if (schema instanceof z.ZodObject && isObject(given))
    return Object.fromEntries(Object.entries(given).map(([key, value]) => [key, respelt(schema.shape[key], value)]))
  if (schema instanceof z.ZodNumber && typeof given === 'string') return readNumber(given)
  if (schema instanceof z.ZodEnum && typeof given === 'string')
    return schema.options.find((option) => letters(option) === letters(given)) ?? given
  return given
}

/** Lets a choice, also among an object's fields, be written in any letter case, with spaces, hyphens or underscores, and a whole number as text. */
export function inAnySpelling<Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema>, z.input<Schema>> {
  return z.preprocess((given: z.input<Schema>) => respelt(schema, given), schema)
}
