import * as z from 'zod'
import { didYouMean } from '~shared/similar-name'
import { foldText } from '~shared/text'

const comparable = (name: string): string => foldText(name).replace(/\s/g, '')

function lookUp(text: string, names: string[], kind: string, context: z.RefinementCtx): string | undefined {
  const name = names.find((known) => comparable(known) === comparable(text))
  if (text && !name)
    context.addIssue(`There is no ${kind} '${text}'. ${didYouMean(text, names) ?? 'Choose one from the list.'}`)
  return name
}

/** A text field that holds one of these names, however it is cased or spaced, or nothing. */
export function knownName(names: string[], kind: string): z.ZodType<string | undefined, string> {
  return z.string().transform((text, context) => lookUp(text.trim(), names, kind, context))
}

/** The same for several, with commas or spaces between them. */
export function knownNames(names: string[], kind: string): z.ZodType<string[] | undefined, string> {
  return z
    .string()
    .transform((text, context) => text.match(/[^\s,;]+/g)?.flatMap((word) => lookUp(word, names, kind, context) ?? []))
}
