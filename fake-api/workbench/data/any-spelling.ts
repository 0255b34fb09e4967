import * as z from 'zod'
import { isObject } from '../../../client/contract/marks'
import { foldText } from '../../../client/shared/text'

const letters = (name: unknown): string => foldText(String(name)).replace(/[ _-]/g, '')

function respelt(field: z.core.$ZodType | undefined, given: unknown): unknown {
  if (field instanceof z.ZodOptional) return respelt(field.unwrap(), given)
  if (field instanceof z.ZodArray && Array.isArray(given)) return given.map((item) => respelt(field.element, item))
  if (!(field instanceof z.ZodEnum) || typeof given !== 'string') return given
  return field.options.find((option) => letters(option) === letters(given)) ?? given
}

/** Lets the choices among an object's fields be written in any letter case, with spaces, hyphens or underscores. */
export function inAnySpelling(schema: z.ZodObject<z.core.$ZodShape>): z.ZodType {
  const respell = ([key, given]: [string, unknown]): [string, unknown] => [key, respelt(schema.shape[key], given)]
  return z.preprocess(
    (value) => (isObject(value) ? Object.fromEntries(Object.entries(value).map(respell)) : value),
    schema,
  )
}
