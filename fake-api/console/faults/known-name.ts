import * as z from 'zod'
import { didYouMean } from '../../../client/shared/similar-name'
import { foldText } from '../../../client/shared/text'

const comparable = (name: string): string => foldText(name).replace(/\s/g, '')

/** A text field that holds one of these names, however it is cased or spaced, or nothing. */
export function knownName(names: string[], kind: string): z.ZodType<string | undefined, string> {
  return z
    .string()
    .trim()
    .transform((text, context) => {
      const name = names.find((known) => comparable(known) === comparable(text))
      if (text && !name)
        context.addIssue(`There is no ${kind} '${text}'. ${didYouMean(text, names) ?? 'Choose one from the list.'}`)
      return name
    })
}
